// The commonest Markdown, near enough to show how press will look. It makes nodes, so text stays text.

function inline(text) {
  const marks = /\*\*(.+?)\*\*|\*(\S.*?)\*|\b_(\S.*?)_\b|`(.+?)`|!?\[([^[\]]*)\]\([^()\s]+\)/g, nodes = [];
  let done = 0;
  for (const found of text.matchAll(marks)) {
    const which = found.findLastIndex(part => part !== undefined);
    const tag = [null, "strong", "em", "em", "code", "u"][which];
    nodes.push(text.slice(done, found.index), element(tag, {}, ...(tag === "code" ? [found[which]] : inline(found[which]))));
    done = found.index + found[0].length;
  }
  return [...nodes, text.slice(done)];
}

function tableOf(lines) {
  const cells = line => line.trim().replace(/^\||\|$/g, "").split("|");
  const row = (line, n) => element("tr", {}, ...cells(line).map(cell => element(n ? "td" : "th", {}, ...inline(cell))));
  return element("div", {className: "wide"}, element("table", {}, ...[lines[0], ...lines.slice(2)].map(row)));
}

function previewOf(text) {
  const blocks = text.replace(/^(#{1,6} .*)$/gm, "\n$1\n").split(/\n\s*\n/).map(block => block.trim()).filter(Boolean);
  return blocks.map(block => {
    const lines = block.split("\n"), all = mark => lines.every(line => mark.test(line));
    const items = mark => lines.map(line => element("li", {}, ...inline(line.replace(mark, ""))));
    if (all(/^#{1,6} /)) return element("h3", {}, ...inline(block.replace(/^#+ /, "")));
    if (all(/^[-*+] /)) return element("ul", {}, ...items(/^. /));
    if (all(/^\d+\. /)) return element("ol", {}, ...items(/^\S+ /));
    if (/^(?=.*\|)(?=.*-)[-|: ]+$/.test(lines[1] ?? "")) return tableOf(lines);
    const quoted = all(/^>/), said = lines.map(line => inline(quoted ? line.replace(/^>+/, "") : line));
    return element(quoted ? "blockquote" : "p", {}, ...said.flatMap((line, n) => [n && element("br"), ...line]));
  });
}
