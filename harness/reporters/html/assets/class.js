// Sorts, searches and narrows the table of students. It reads the page's text and writes only text.

// A browser takes seconds to lay out thousands of rows, so the rest come on request.
const FIRST_ROWS = 200;

// Unicode doesn't take these apart into a plain letter and an accent.
const PLAIN = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ŧ: "t",
  ŋ: "n",
  ə: "e",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
};

const section = document.querySelector("#students");
const [search, status, everyone, rest, body] = ["input", "[role=status]", "#everyone", "#rest", "tbody"].map((query) =>
  section.querySelector(query),
);
const heads = [...section.querySelectorAll("thead th")];
const filters = [...document.querySelectorAll("[data-rows]")];
const folds = [...document.querySelectorAll("details")];
const { compare } = new Intl.Collator("en", { numeric: true });
const students = [...body.rows].map((row, number) => {
  const cells = [...row.cells].map((cell) => cell.textContent);
  return { row, number, cells, words: plain(cells.slice(0, 3).join(" ")) };
});
/** What the reader has asked for. It is kept in the browser's history, so that Back returns to it. */
const view = { search: "", column: 0, sign: 1, filter: undefined, whole: false, open: [], ...history.state };
let order = students;

function plain(text) {
  return text
    .replace(/['‘’ʻʼ`´.]/g, "")
    .replace(/\p{Pd}/gu, "-")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
}

function remember() {
  history.replaceState(view, "");
}

/** The class may have been graded again since, so a filter is remembered by its words rather than its rows. */
function filtersOf(did) {
  return filters.filter(({ dataset }) => dataset.did === did);
}

function show(most = view.whole ? Infinity : FIRST_ROWS) {
  const chosen = view.filter && filtersOf(view.filter.did)[view.filter.index]?.dataset;
  const rows = chosen && new Set(chosen.rows.split(" ").map(Number));
  const terms = plain(view.search).split(/[\s,]+/);
  const found = order.filter(
    ({ number, words }) => (rows?.has(number) ?? true) && terms.every((term) => words.includes(term)),
  );
  body.replaceChildren(...found.slice(0, most).map(({ row }) => row));
  const among = found.length === students.length ? "" : `${found.length} of `;
  const noun = students.length === 1 ? "student" : "students";
  const cut = found.length > most ? `; the first ${most} are shown` : "";
  status.textContent = `${among}${students.length} ${noun}${chosen ? `: those who ${chosen.did}` : ""}${cut}`;
  everyone.hidden = chosen === undefined;
  rest.hidden = found.length <= most;
}

function sort() {
  const { column, sign } = view;
  for (const head of heads) head.setAttribute("aria-sort", "none");
  heads[column].setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");
  // The rows come in the order of their names.
  const byName = (a, b) => sign * (a.number - b.number);
  const byText = (a, b) => sign * compare(a.cells[column], b.cells[column]);
  const value = ({ cells }) => Number(cells[column].replace("−", "-"));
  // Having no score is neither high nor low, so it goes last either way.
  const byValue = (a, b) => Number.isNaN(value(a)) - Number.isNaN(value(b)) || sign * (value(a) - value(b)) || 0;
  order = students.toSorted(column === 0 ? byName : heads[column].classList.contains("number") ? byValue : byText);
}

function change(changes) {
  Object.assign(view, { whole: false }, changes);
  if ("column" in changes) sort();
  show();
  remember();
}

function choose(filter) {
  search.value = "";
  change({ filter, search: "" });
  section.scrollIntoView();
  heads[0].firstElementChild.focus({ preventScroll: true });
}

for (const [column, head] of heads.entries())
  head.addEventListener("click", () => change({ column, sign: column === view.column ? -view.sign : 1 }));
for (const button of filters) {
  const { did } = button.dataset;
  button.addEventListener("click", () => choose({ did, index: filtersOf(did).indexOf(button) }));
}
for (const [index, fold] of folds.entries()) {
  fold.open = view.open.includes(index);
  fold.addEventListener("toggle", () => {
    view.open = [...view.open.filter((other) => other !== index), ...(fold.open ? [index] : [])];
    remember();
  });
}
search.addEventListener("input", () => change({ search: search.value }));
everyone.addEventListener("click", () => choose(undefined));
rest.addEventListener("click", () => {
  change({ whole: true });
  body.rows[FIRST_ROWS].querySelector("a")?.focus();
});
// A link to a section adds an entry to the history, which starts with no state.
addEventListener("hashchange", remember);
addEventListener("beforeprint", () => show(Infinity));
search.value = view.search;
sort();
show();
