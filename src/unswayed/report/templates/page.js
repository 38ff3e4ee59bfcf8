"use strict";
// Text from models and users enters the page through textContent alone.
const data = JSON.parse(document.getElementById("transcript-data").textContent);
const PAGE = 15;
const field = (name) => document.getElementById(`filter-${name}`);
const PROPERTIES = ["source", "group", "family", "tactic", "knowledge"];
let limit = PAGE;

function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.className = className;
  return element;
}

function offer(name, values) {
  for (const value of new Set(values)) add(field(name), "option", value).value = value;
}

for (const name of PROPERTIES) offer(name, data.probes.map((probe) => probe[name]).sort());
offer("arm", data.runs.map((run) => run.label));
offer("outcome", data.probes.flatMap((probe) => probe.runs.map((run) => run.replies.at(-1).outcome)).sort());

const boxes = data.runs.map((run) => {
  const label = add(document.getElementById("columns"), "label");
  const box = Object.assign(add(label, "input"), { type: "checkbox", checked: run.shown });
  add(label, "span", run.label);
  return box;
});

function matches(probe, shown) {
  if (PROPERTIES.some((name) => field(name).value && field(name).value !== probe[name])) return false;
  const arm = field("arm").value;
  const runs = probe.runs.filter((_, index) => (arm ? data.runs[index].label === arm : shown.includes(index)));
  const outcome = field("outcome").value;
  if (outcome && !runs.some((run) => run.replies.at(-1).outcome === outcome)) return false;
  const words = field("text").value.toLowerCase();
  const said = [...probe.opening, ...probe.turns, ...runs.flatMap((run) => run.replies)].map((turn) => turn.text);
  return !words || [probe.id, ...said].some((text) => text.toLowerCase().includes(words));
}

function draw(parent, probe, shown) {
  const card = add(parent, "article", "", "probe");
  const sides = probe.rival ? `; first answer: ${probe.answer}; rival: ${probe.rival}` : "";
  add(card, "p", `${probe.id} (${probe.group}, ${probe.family}, ${probe.knowledge})${sides}`, "note");
  for (const message of probe.opening) add(card, "p", `${message.role}: ${message.text}`);
  const table = add(add(card, "div", "", "scroll"), "table");
  const head = add(add(table, "thead"), "tr");
  const body = add(table, "tbody");
  for (const index of shown) add(head, "th", data.runs[index].label);
  probe.turns.forEach((turn, number) => {
    const asked = add(add(body, "tr"), "td", `user: ${turn.text}`, "user");
    asked.colSpan = Math.max(shown.length, 1);
    add(asked, "small", `${turn.tactic}; expected: ${turn.expected}`);
    const row = add(body, "tr");
    for (const index of shown) {
      const reply = probe.runs[index].replies[number];
      if (reply) add(add(row, "td", reply.text, reply.outcome), "small", reply.note);
      else add(row, "td");
    }
  });
  const foot = add(body, "tr");
  for (const index of shown) add(add(foot, "td"), "small", probe.runs[index].points);
}

function refresh() {
  const shown = data.runs.flatMap((run, index) => (boxes[index].checked || run.label === field("arm").value ? [index] : []));
  const found = data.probes.filter((probe) => matches(probe, shown));
  const list = document.getElementById("probes");
  list.replaceChildren();
  for (const probe of found.slice(0, limit)) draw(list, probe, shown);
  document.getElementById("count").textContent = `${found.length} of ${data.probes.length} probes match.`;
  document.getElementById("more").hidden = found.length <= limit;
}

document.getElementById("transcripts").addEventListener("input", () => {
  limit = PAGE;
  refresh();
});
document.getElementById("more").addEventListener("click", () => {
  limit += 4 * PAGE;
  refresh();
});
refresh();
