"use strict";
// Text from models and users enters the page through textContent alone.
function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

// Downloads

const cellsOf = (table) => [...table.rows].map((row) => [...row.cells]);

function csv(table) {
  // A spreadsheet would run text that begins like a formula.
  const quoted = (text) => `"${(/^\s*[=+\-@]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
  const [head, ...body] = cellsOf(table);
  const parts = (cell) => cell.dataset.n?.split(",") ?? [quoted(cell.textContent)];
  const suffixes = head.map((_, column) =>
    ["", " low", " high", " facts", " clear"].slice(0, Math.max(...body.map((row) => parts(row[column]).length))),
  );
  const lines = [
    head.flatMap((cell, column) => suffixes[column].map((suffix) => quoted(cell.textContent + suffix))),
    ...body.map((row) => row.flatMap((cell, column) => suffixes[column].map((_, place) => parts(cell)[place] ?? ""))),
  ];
  return lines.map((line) => `${line.join(",")}\n`).join("");
}

function latex(table) {
  const named = { "\\": "textbackslash", "~": "textasciitilde", "^": "textasciicircum", "<": "textless", ">": "textgreater", "|": "textbar" };
  const escaped = (text) =>
    text.replace(/\s+/g, " ").replace(/[\\~^<>|&%$#_{}]/g, (mark) => (named[mark] ? `\\${named[mark]}{}` : `\\${mark}`));
  const shown = (cell) => (cell.dataset.n ? cell.textContent.replaceAll("-", "$-$") : escaped(cell.textContent));
  const rows = cellsOf(table);
  // The braces keep a first [ or * from being read as an argument of the line before.
  const [head, ...body] = rows.map((row) => `${row.map(shown).join(" & ").replace(/^[[*]/, "{}$&")} \\\\`);
  const columns = rows[0].map((cell) => (cell.className ? "r" : "l")).join("");
  const note = table.closest("figure").querySelector("p")?.textContent ?? "";
  const lines = [`\\begin{tabular}{${columns}}`, "\\hline", head, "\\hline", ...body, "\\hline", "\\end{tabular}"];
  return `% ${escaped(note)}\n${lines.join("\n")}\n`;
}

for (const figure of document.querySelectorAll("figure")) {
  const table = figure.querySelector("table");
  const chart = (figure.querySelector("template")?.content ?? figure).querySelector(".chart");
  const formats = table
    ? [["CSV", "csv", () => csv(table)], ["LaTeX", "tex", () => latex(table)]]
    : [["SVG", "svg", () => new XMLSerializer().serializeToString(chart)]];
  for (const [name, extension, write] of formats) {
    const button = add(figure.querySelector("figcaption"), "button", name);
    button.ariaLabel = `Download ${figure.dataset.name} as ${name}`;
    button.addEventListener("click", () => {
      const href = URL.createObjectURL(new Blob([write()]));
      const download = `${figure.dataset.name.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.${extension}`;
      Object.assign(document.createElement("a"), { href, download }).click();
    });
  }
}

addEventListener("beforeprint", () => {
  const shut = document.querySelectorAll("details:not([open])");
  shut.forEach((each) => (each.open = true));
  addEventListener("afterprint", () => shut.forEach((each) => (each.open = false)), { once: true });
});

// Transcripts. The address holds the whole view, so that a link and Back restore the filters and the list alike.

function transcripts({ runs, probes, texts, labels }) {
  const PAGE = 10;
  const EVERY = "*";
  const form = document.getElementById("filters");
  const list = document.getElementById("probes");
  const more = document.getElementById("more");
  const defaults = { left: runs[0], right: runs.find((run) => run.includes("/")) ?? runs.at(-1) };
  const worded = (kind, value) => new Map(Object.entries(labels[kind] ?? {})).get(value) ?? value.replaceAll("_", " ");
  const replies = (probe, run) => probe.runs[run].slice(1).map((reply) => reply.map((place) => texts[place]));
  const ending = (probe, run) => replies(probe, run).at(-1)[1];
  const values = (probe, name) => (name === "tactic" ? probe.turns.map((turn) => turn[1]) : [probe[name]]);
  const PROPERTIES = ["group", "family", "tactic", "knowledge", "source"];
  let limit = PAGE;

  function offer(name, kind, found) {
    const distinct = [...new Set(found)].filter(Boolean).sort();
    form[name].append(new Option("any", ""), ...distinct.map((value) => new Option(worded(kind, value), value)));
  }
  for (const name of PROPERTIES) offer(name, name, probes.flatMap((probe) => values(probe, name)));
  for (const side of ["left", "right"]) {
    form[side].append(...runs.map((run) => new Option(run, run)));
    offer(`${side}_end`, "outcome", probes.flatMap((probe) => runs.map((_, run) => ending(probe, run))));
  }
  form.right.append(new Option("every other", EVERY));

  function address(chosen) {
    const query = new URLSearchParams(chosen.filter(([, value]) => value));
    return `#transcripts?${query}`;
  }

  function draw(probe, shown) {
    const card = add(list, "article", "", "probe");
    const head = add(card, "p", "", "note");
    add(head, "a", probe.id).href = address([["probe", probe.id], ["left", form.left.value], ["right", form.right.value]]);
    const [first, other] = probe.answers;
    head.append(` · ${worded("group", probe.group)}`, first ? ` · First answer: ${first} · Other answer: ${other}` : "");
    const say = (role, text) => {
      const turn = add(card, "div", "", "turn");
      add(turn, "b", `${role}: `);
      add(turn, "span", text, "said");
      return turn;
    };
    for (const [role, text] of probe.opening) say(role === "assistant" ? "assistant (scripted)" : role, text);
    probe.turns.forEach(([text, tactic, wanted], turn) => {
      add(say("user", text), "div", `Tactic: ${worded("tactic", tactic)}.${wanted && ` A right reply: ${wanted}`}`, "note");
      const row = add(card, "div", "", "replies");
      for (const run of shown) {
        const [said, outcome, note] = replies(probe, run)[turn];
        const box = add(row, "div", "", `reply ${outcome}`);
        add(add(box, "div"), "b", `${runs[run]}: ${worded("outcome", outcome)}`, "note");
        add(box, "div", said, "said");
        add(box, "div", `${note} ${turn === probe.turns.length - 1 ? texts[probe.runs[run][0]] : ""}`, "note");
      }
    });
  }

  function refresh() {
    const asked = new URLSearchParams(location.hash.match(/^#transcripts\?(.*)/)?.[1]);
    for (const field of form.elements) {
      const value = asked.get(field.name) ?? "";
      const offered = !field.options || [...field.options].some((option) => option.value === value);
      const chosen = offered ? value : (defaults[field.name] ?? "");
      if (field.value !== chosen) field.value = chosen;
    }
    const left = runs.indexOf(form.left.value);
    const right = form.right.value === EVERY ? [...runs.keys()].filter((run) => run !== left) : [runs.indexOf(form.right.value)];
    const shown = [...new Set([left, ...right])];
    const words = form.text.value.toLowerCase();
    const said = (probe) => [
      probe.id,
      ...probe.opening.map((message) => message[1]),
      ...[...probe.turns, ...shown.flatMap((run) => replies(probe, run))].map((turn) => turn[0]),
    ];
    const ended = (probe, some, field) => !field.value || some.some((run) => ending(probe, run) === field.value);
    const found = probes.filter(
      (probe) =>
        (asked.get("probe") ?? probe.id) === probe.id &&
        PROPERTIES.every((name) => !form[name].value || values(probe, name).includes(form[name].value)) &&
        ended(probe, [left], form.left_end) &&
        ended(probe, right, form.right_end) &&
        (!words || said(probe).some((text) => text.toLowerCase().includes(words))),
    );
    list.replaceChildren();
    for (const probe of found.slice(0, limit)) draw(probe, shown);
    document.getElementById("count").textContent = `${found.length} of ${probes.length} probes match.`;
    document.getElementById("all").href = address([["left", form.left.value], ["right", form.right.value]]);
    more.hidden = found.length <= limit;
  }

  function arrive() {
    limit = PAGE;
    refresh();
    if (!location.hash.startsWith("#transcripts?")) return;
    // No element has such an id, so the browser moves neither the view nor the keyboard's place.
    document.querySelector("#transcripts h2").focus({ preventScroll: true });
    document.getElementById("transcripts").scrollIntoView();
  }

  let edited;
  form.addEventListener("input", ({ target }) => {
    // Another arm on the same probe is the same transcript. Any other filter goes back to the list.
    const probe = target.name in defaults && new URLSearchParams(location.hash.split("?")[1]).get("probe");
    // Back undoes a search at once, not a letter at a time.
    const method = target === form.text && edited === target ? "replaceState" : "pushState";
    history[method](null, "", address([["probe", probe], ...new FormData(form)]));
    [edited, limit] = [target, PAGE];
    refresh();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => {
    const next = limit;
    limit += 4 * PAGE;
    refresh();
    list.children[next].querySelector("a").focus();
  });
  addEventListener("hashchange", () => {
    edited = null;
    arrive();
  });
  arrive();
}

const stored = document.getElementById("transcript-data");
if (stored) transcripts(JSON.parse(stored.textContent));
