import axe from "axe-core";
import type { Page } from "playwright-core";

export async function texts(page: Page, query: string) {
  return (await page.locator(query).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
}

export function unfold(page: Page) {
  return page.$$eval("details", (all) => {
    for (const details of all) details.open = true;
  });
}

/** What axe finds wrong with the page, once all of it is unfolded. */
export async function barriers(page: Page) {
  await unfold(page);
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run({ preload: false })`);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}
