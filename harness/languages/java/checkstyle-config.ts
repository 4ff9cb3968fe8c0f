import { XMLParser } from "fast-xml-parser";

interface Module {
  module?: Module[];
  property?: { name?: string; value?: string; default?: string }[];
}

/** The properties by which Gradle, Maven and editors let a configuration name its own folder or the project's. */
export const FOLDER_PROPERTIES = ["config_loc", "config_dir", "samedir", "basedir", "project_loc"];

const FILE_PROPERTIES = ["file", "headerFile", "headerFiles"];

/** The files that a configuration names, with `.` in place of each property that stands for a folder. */
export function filesNamedInXml(config: string): string[] {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    isArray: (name) => name === "module" || name === "property",
  });
  const namesIn = ({ module = [], property = [] }: Module): string[] => [
    ...property.flatMap(({ name = "", value = "", default: fallback = "" }) => {
      if (!FILE_PROPERTIES.includes(name)) return [];
      const expanded = FOLDER_PROPERTIES.reduce((text, folder) => text.replaceAll(`\${${folder}}`, "."), value);
      const chosen = expanded.includes("${") ? fallback : expanded;
      return (name === "headerFiles" ? chosen.split(",") : [chosen]).map((one) => one.trim()).filter(Boolean);
    }),
    ...module.flatMap(namesIn),
  ];
  try {
    return namesIn(parser.parse(config) as Module);
  } catch {
    // Checkstyle says what is wrong with it, with the line.
    return [];
  }
}

/** XML that was decoded is written again as UTF-8, so it must not claim another encoding. */
export function withoutEncoding(xml: string): string {
  return xml.replace(/^(<\?xml[^>]*?)\s+encoding\s*=\s*["'][^"']*["']/, "$1");
}
