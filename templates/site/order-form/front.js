// The front: a man's chances as he chooses, and the orders that are of no use to him there.

const soldier = () => Object.hasOwn(FORM.front.men, character()) ? FORM.front.men[character()] : null;

// The names of the orders that he can use in the month chosen, or null for all.
function usableOrders() {
  const month = $("month").value, he = soldier();
  if (!he?.until || month < FORM.month || month > he.until) return null;
  return ["amend", ...(he.has_marched || month > FORM.month ? FORM.front.orders_there : FORM.front.orders_on_marching)];
}

// It stays in his draft, but is neither shown nor sent.
function putAway(order) {
  return {...order, value: () => null, node: element("fieldset", {hidden: true, disabled: true}, order.node), isAway: true};
}

const chancesBox = () => [element("div", {className: "box", id: "chances", role: "status", hidden: true})];

function showChances() {
  const box = $("chances"), he = soldier();
  if (!box) return;
  box.hidden = !he || $("month").value !== FORM.month;
  if (box.hidden) return;
  const odds = FORM.front.odds[he.odds], line = (label, text) => element("p", {}, element("b", {}, `${label}: `), text);
  const chosen = ["bravery", "poltroonery", "standing_bravery", "standing_poltroonery"]
    .map(name => written(orders.find(order => order.spec.name === name)).trim().replace("standing ", ""))
    .find(text => text && odds[text]);
  box.replaceChildren(
    element("p", {}, he.words),
    line("With neither", odds[""]),
    chosen ? line(`With ${chosen.replace(":", "")}`, odds[chosen])
    : element("p", {className: "hint"}, "An earlier order of this season still counts, or else a standing one. This page does not know of them: your letter does."),
  );
}

function refuseOpposites() {
  const isGiven = name => !/^$|: none$/.test(written(orders.find(order => order.spec.name === name)));
  for (const [name, opposite] of Object.entries(FORM.opposites)) {
    const select = orders.find(order => order.spec.name === name).node.querySelector("select");
    select.setCustomValidity(isGiven(name) && isGiven(opposite) ? `This cannot go with ${opposite.replace("_", " ")}. Keep one of the two.` : "");
  }
}
