// The desk works without this. It saves a double click, a lost page of typing, and some keystrokes.
let unsaved = false;

document.addEventListener("input", event => {
  if (event.target.form?.method === "post" && event.target.type !== "file") unsaved = true;
});
addEventListener("beforeunload", event => {
  if (unsaved) event.preventDefault();
});

document.addEventListener("submit", event => {
  const form = event.target;
  if (form.hasAttribute("aria-busy") || (form.dataset.sure && !confirm(form.dataset.sure))) {
    event.preventDefault();
  } else if (form.method === "post") {
    unsaved = false;
    form.setAttribute("aria-busy", "true");
  }
});
addEventListener("pageshow", () => {
  for (const form of document.forms) form.removeAttribute("aria-busy");
  document.querySelector("[aria-invalid]")?.focus();
});

document.querySelector("form[data-at-once]")?.addEventListener("change", event => event.currentTarget.submit());

document.querySelector("form.rulings")?.addEventListener("keydown", event => {
  const rulings = [...document.querySelectorAll(".ruling")];
  const here = rulings.indexOf(event.target.closest(".ruling"));
  const enter = event.key === "Enter";
  if (enter && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    event.currentTarget.requestSubmit();
  } else if ((enter && event.target.tagName === "INPUT") || (event.altKey && /^Arrow(Up|Down)$/.test(event.key))) {
    event.preventDefault();
    const next = rulings[here + (event.key === "ArrowUp" ? -1 : 1)];
    (next?.querySelector("input[type=text]") ?? event.currentTarget.querySelector("button")).focus();
  }
});
