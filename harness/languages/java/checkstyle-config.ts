/** An element or a piece of text, in fast-xml-parser's ordered form. */
interface XmlNode {
  /** The children, if this is a `<module>`. */
  module?: XmlNode[];
  property?: XmlNode[];
  /** The attributes. */
  ":@"?: { name?: string; value?: string };
}

/** The modules through which a student's comments and annotations switch checks off. */
const SUPPRESSION_FILTER = /Suppress(ionComment|With\w+|Warnings)Filter$/;
const SETTINGS = { haltOnException: "false", charset: "UTF-8" };

/** Entities and white space are left as they are written, for Checkstyle's own parser to read. */
const XML_OPTIONS = {
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  processEntities: false,
  parseTagValue: false,
  trimValues: false,
  suppressEmptyNode: true,
};

/** A `<module` inside a comment or a quoted value is part of that token, so it is not taken for the root. */
const PROLOG_TOKENS = /<!--.*?-->|<\?.*?\?>|"[^"]*"|'[^']*'|<module\b/gs;

/** The instructor's configuration without the filters that students could use, and with the settings that we need. */
export async function prepareConfig(config: string): Promise<string> {
  const { XMLBuilder, XMLParser, XMLValidator } = await import("fast-xml-parser");
  const edit = (xml: string, added: XmlNode[]): string => {
    // The parser would repair malformed XML, which Checkstyle should refuse. Only Checkstyle knows the entities.
    if (XMLValidator.validate(`<all>${xml.replaceAll("&", "")}</all>`) !== true) return xml;
    const nodes = withoutOverridden(new XMLParser(XML_OPTIONS).parse(xml) as XmlNode[]);
    nodes.find((node) => node.module)?.module?.push(...added);
    return new XMLBuilder(XML_OPTIONS).build(nodes);
  };

  // fast-xml-parser drops the DOCTYPE, which Checkstyle needs, so all that comes before the root is kept as text.
  const start = [...config.matchAll(PROLOG_TOKENS)].find(([token]) => token === "<module")?.index;
  if (start === undefined) return config;
  const prolog = config.slice(0, start).replace(PROLOG_TOKENS, (token) => {
    const isEntityWithMarkup = /^["'].*<(module|property)\b/s.test(token);
    return isEntityWithMarkup ? `"${edit(token.slice(1, -1), []).replaceAll('"', "&#34;")}"` : token;
  });
  const settings = Object.entries(SETTINGS).map(([name, value]): XmlNode => ({ property: [], ":@": { name, value } }));
  return prolog + edit(config.slice(start), settings);
}

/** Our settings replace the instructor's, because Checkstyle would join two values of one property with a comma. */
function withoutOverridden(nodes: XmlNode[]): XmlNode[] {
  return nodes.flatMap((node) => {
    const name = node[":@"]?.name ?? "";
    if (node.module === undefined) return node.property !== undefined && Object.hasOwn(SETTINGS, name) ? [] : [node];
    return SUPPRESSION_FILTER.test(name) ? [] : [{ ...node, module: withoutOverridden(node.module) }];
  });
}
