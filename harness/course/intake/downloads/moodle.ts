import { PARTICIPANT } from "../moodle-words.ts";
import { contentsOf, entryByEntry, type Layout } from "./attempt.ts";

const NAME = /^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;

/** `Nia Okafor_70215_assignsubmission_file`, as a folder or before each file's name. The id is a participant's or a group's. */
export const moodle: Layout = entryByEntry(async (entry) => {
  const { name, id, file } = NAME.exec(entry.name)?.groups ?? {};
  if (name === undefined) return undefined;
  return {
    id: id ?? name,
    lms: "Moodle",
    name: PARTICIPANT.test(name) ? undefined : name,
    ...(await contentsOf(entry, file)),
  };
});
