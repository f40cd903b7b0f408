// Reloads the page after a good build, or when the report that it waits for is done. Shows the
// diagnostics of a faulty build, and says when the server has gone.
(async ({ build, state, found }) => {
  const stopped = "rulesc serve has stopped, so this page no longer follows your saves.";
  const waiting = document.querySelector("[data-job]");
  const panel = Object.assign(document.createElement("pre"), { lang: "en", dir: "ltr" });
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 60vh; margin: 0;
    padding: 1rem; overflow: auto; border-top: .3rem solid #f59488; background: #2b1210;
    color: #fff; font: .875rem/1.4 monospace; white-space: pre-wrap`;
  const write = (element, text) => {
    if (element.textContent !== text) element.textContent = text;
  };
  for (let misses = 0; ; ) {
    const now = await fetch(state).then((response) => response.json()).catch(() => null);
    if (now && now.build !== build) return location.reload();
    if (now && waiting) {
      if (!(waiting.dataset.job in now.jobs)) return location.reload();
      write(waiting, now.jobs[waiting.dataset.job]);
    }
    // Leaving a page also fails one request.
    misses = now ? 0 : misses + 1;
    const fault = now?.fault && now.fault + (found ? "\n\nThe page is from the last good build." : "");
    const text = misses > 1 ? stopped : fault;
    if (text) {
      write(panel, text);
      if (!panel.isConnected) document.body.append(panel);
    } else if (now) panel.remove();
    await new Promise((resume) => setTimeout(resume, misses > 1 ? 3000 : 300));
  }
})(document.currentScript.dataset);
