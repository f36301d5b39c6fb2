// The desk works without this. It saves a double click, a lost page of typing, and some keystrokes.
const MOST_TYPED = 8 * 1024 * 1024; // as in guards.py
// Each form, or box of rescued text, that has typing which is not saved. A page may come back with some.
const unsaved = new Set([...document.querySelectorAll("[data-unsaved]")].map(it => it.form ?? it));

document.addEventListener("input", event => {
  if (event.target.form?.method === "post" && event.target.type !== "file") unsaved.add(event.target.form);
});
addEventListener("beforeunload", event => {
  if (unsaved.size && !document.querySelector("form[aria-busy]")) event.preventDefault();
});

function maySend(form) {
  if (String(new URLSearchParams(new FormData(form))).length > MOST_TYPED) {
    alert("This form is past the limit of 8 MiB, so it was not sent. Shorten what you have pasted in.");
    return false;
  }
  const dropsTyping = [...unsaved].some(it => it !== form);
  if (dropsTyping && !confirm("Some of what you have typed on this page will not be saved. Go on?")) return false;
  return !form.dataset.sure || confirm(form.dataset.sure);
}

document.addEventListener("submit", event => {
  const form = event.target;
  if (form.hasAttribute("aria-busy")) event.preventDefault();
  else if (form.method !== "post" || event.submitter?.formTarget) return; // that leaves this page as it is
  else if (maySend(form)) form.setAttribute("aria-busy", "true");
  else event.preventDefault();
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
