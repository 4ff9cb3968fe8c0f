import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { mediansOf, secondsOf } from "./measure.js";

/** The seconds until Chromium has drawn a class's page, and has drawn it again after a sort and after a search. */
export async function timePage(file) {
  const browser = await chromium.launch({ executablePath: (await execa("which", ["chromium"])).stdout });
  try {
    const page = await browser.newPage();
    const drawn = (act) => () =>
      secondsOf(async () => {
        await act();
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      });
    return await mediansOf(
      3,
      drawn(() => page.goto(pathToFileURL(file).href)),
      drawn(() => page.locator("#students thead th.number").first().click()),
      drawn(() => page.locator("#students input").fill("student-01")),
    );
  } finally {
    await browser.close();
  }
}
