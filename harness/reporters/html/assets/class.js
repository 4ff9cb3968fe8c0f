// Sorts, searches and narrows the table of students. It reads the page's text and writes only text.

// A browser takes seconds to lay out thousands of rows, so the rest come on request.
const FIRST_ROWS = 200;

const section = document.querySelector("#students");
const [search, status, everyone, rest, body] = ["input", "[role=status]", "#everyone", "#rest", "tbody"].map((query) =>
  section.querySelector(query),
);
const heads = [...section.querySelectorAll("thead th")];
const { compare } = new Intl.Collator("en", { numeric: true });
const students = [...body.rows].map((row, number) => {
  const cells = [...row.cells].map((cell) => cell.textContent);
  return { row, number, cells, words: fold(cells.slice(0, 3).join(" ")) };
});
let order = students;
let chosen;

function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function show(most = FIRST_ROWS) {
  const terms = fold(search.value).split(/\s+/);
  const found = order.filter(
    ({ number, words }) => (chosen?.rows.has(number) ?? true) && terms.every((term) => words.includes(term)),
  );
  body.replaceChildren(...found.slice(0, most).map(({ row }) => row));
  const among = found.length === students.length ? "" : `${found.length} of `;
  const noun = students.length === 1 ? "student" : "students";
  const cut = found.length > most ? `; the first ${most} are shown` : "";
  status.textContent = `${among}${students.length} ${noun}${chosen ? `: those who ${chosen.did}` : ""}${cut}`;
  everyone.hidden = chosen === undefined;
  rest.hidden = found.length <= most;
}

function sortBy(head) {
  const column = heads.indexOf(head);
  const sign = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heads) other.setAttribute("aria-sort", "none");
  head.setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");
  const byText = (a, b) => sign * compare(a.cells[column], b.cells[column]);
  const value = ({ cells }) => Number(cells[column].replace("−", "-"));
  // Having no score is neither high nor low, so it goes last either way.
  const byValue = (a, b) => Number.isNaN(value(a)) - Number.isNaN(value(b)) || sign * (value(a) - value(b)) || 0;
  order = students.toSorted(head.classList.contains("number") ? byValue : byText);
  show();
}

function choose(button) {
  chosen = button && { rows: new Set(button.dataset.rows.split(" ").map(Number)), did: button.dataset.did };
  search.value = "";
  show();
  section.scrollIntoView();
  heads[0].firstElementChild.focus({ preventScroll: true });
}

for (const head of heads) head.addEventListener("click", () => sortBy(head));
for (const button of document.querySelectorAll("[data-rows]")) button.addEventListener("click", () => choose(button));
search.addEventListener("input", () => show());
everyone.addEventListener("click", () => choose(undefined));
rest.addEventListener("click", () => {
  show(Infinity);
  body.rows[FIRST_ROWS].querySelector("a").focus();
});
addEventListener("beforeprint", () => show(Infinity));
show();
