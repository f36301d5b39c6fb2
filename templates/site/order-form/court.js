// The court: a patron answers each application with one tap.

function applicantsFor() {
  const his = $("month").value === FORM.month && Object.hasOwn(FORM.applicants, character()) ? FORM.applicants[character()] : [];
  function answer({name, post}, isGranted) {
    const now = state(), isThis = ({value}) => value.who.chosen === name && ["", post].includes(value.post.chosen);
    const appoint = now.appoint.filter(it => !isThis(it)), reject = now.reject.value.filter(it => it.chosen !== name);
    if (isGranted) appoint.push({value: {who: {chosen: name}, post: {chosen: post}}});
    else reject.push({chosen: name});
    fill({...now, appoint, reject: {value: reject}});
    keep();
    [...document.querySelectorAll(`[data-group="${isGranted ? "appoint" : "reject"}"] select`)].at(-1).focus();
  }
  return his.map(it => element("div", {className: "box urgent"}, element("p", {}, it.words),
    element("p", {className: "acts"}, button("Appoint", () => answer(it, true)), button("Refuse", () => answer(it, false)))));
}
