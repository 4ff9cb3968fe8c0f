import { headingOf, type Table } from "../csv/table.ts";

/** The headings of Moodle's grading worksheet, which is written in the language of whoever downloads it. */
const HEADINGS = {
  identifier: ["Identifier", "ID", "Identifiant", "Identificador"],
  fullname: ["Full name", "Vollständiger Name", "Nom complet", "Nombre completo"],
  email: ["Email address", "E-Mail-Adresse", "Adresse de courriel", "Dirección de correo"],
  group: ["Group", "Gruppe", "Groupe", "Grupo"],
  grade: ["Grade", "Bewertung", "Note", "Calificación"],
  maximumgrade: ["Maximum Grade", "Bestwertung", "Note maximale", "Calificación máxima"],
  feedbackcomments: [
    "Feedback comments",
    "Feedback als Kommentar",
    "Feedback par commentaires",
    "Comentarios de retroalimentación",
  ],
};

const ENGLISH = new Map(
  Object.entries(HEADINGS).flatMap(([english, all]) => all.map((heading) => [headingOf(heading), english])),
);

/** What Moodle writes before a participant's number, and in place of a name when marking is anonymous. */
export const PARTICIPANT: RegExp = /^(participante?|teilnehmer\S{0,3}?)\s*(?=\d*$)/i;

export const MOODLE_LANGUAGES =
  "Download a Moodle worksheet with your language set to English, French, German or Spanish.";

export function inEnglish(heading: string): string {
  return ENGLISH.get(heading) ?? heading;
}

export function isWorksheet({ header, rows }: Table): boolean {
  const headings = header.cells.map((cell) => inEnglish(headingOf(cell)));
  const column = headings.indexOf("identifier");
  return headings.includes("grade") && rows.some(({ cells }) => PARTICIPANT.test(cells[column]?.trim() ?? ""));
}

/** The table's headings as `headingOf` spells them, in English if it is Moodle's worksheet. */
export function headingsOf(table: Table): string[] {
  const headings = table.header.cells.map(headingOf);
  return isWorksheet(table) ? headings.map(inEnglish) : headings;
}
