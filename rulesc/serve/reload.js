// Reloads the page after a good build, and shows the diagnostics of a faulty one.
(async ({ build, state, found }) => {
  const panel = document.createElement("pre");
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 60vh; margin: 0;
    padding: 1rem; overflow: auto; border-top: .3rem solid #f59488; background: #2b1210;
    color: #fff; font: .875rem/1.4 monospace; white-space: pre-wrap`;
  for (;;) {
    const now = await fetch(state).then((response) => response.json()).catch(() => null);
    if (now && now.build !== build) return location.reload();
    if (now?.fault) {
      const text = found ? `${now.fault}\n\nThe page is from the last good build.` : now.fault;
      if (panel.textContent !== text) panel.textContent = text;
      if (!panel.isConnected) document.body.append(panel);
    }
    await new Promise((resume) => setTimeout(resume, now ? 300 : 3000));
  }
})(document.currentScript.dataset);
