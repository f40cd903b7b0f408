// The switch for the number of players. Every text comes finished from the bundle.
(() => {
  const form = document.querySelector(".switch");
  const asked = new URLSearchParams(location.search).get("players");

  function show(players) {
    for (const element of document.querySelectorAll("[data-reads]")) {
      const html = JSON.parse(element.dataset.reads)[players];
      const before = element.textContent;
      element.innerHTML = html;
      element.classList.toggle("changed", element.textContent !== before);
    }
    for (const link of document.querySelectorAll("[data-keeps-players]")) {
      link.search = `?players=${players}`;
    }
  }

  if (!form) return;
  addEventListener("animationend", ({ target }) => target.classList.remove("changed"));
  form.hidden = false;
  const choice = [...form.querySelectorAll("input")].find((input) => input.value === asked);
  if (choice) {
    choice.checked = true;
    show(asked);
  }
  form.addEventListener("change", ({ target }) => {
    show(target.value);
    const address = new URL(location);
    address.searchParams.set("players", target.value);
    history.replaceState(null, "", address);
  });
})();
