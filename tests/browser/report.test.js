// A report's first screen, its charts on a phone, and its table of instances.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, lab } from "./browser.js";
import { open } from "./page.js";

const SCREEN = { ...PHONE, viewport: { width: 390, height: 664 } };
const CONFIG = `name = "mine"
datasets = ["boards.jsonl"]
strategies = ["bfs", "astar", "wastar(weight=[1.5, 2, 5])", "greedy", "anytime-wastar"]
limits = { expansions = 2000 }
ranker = { model = "built-in", expansions = 2000 }
report = { plot = [{ x = "pieces", y = "solved" }] }
`;

/**
 * Of thirty generated boards, one for each day of June.
 * @param {import("./browser.js").Test} t
 */
function report(t) {
  const lines = readFileSync("datasets/tic-tac-go.jsonl", "utf8").split("\n").filter((_, at) => at % 5 === 0);
  const dated = lines.slice(0, 30).map((line, at) => {
    const name = at === 7 ? "Café Corner" : `Board ${"I".repeat(at % 3)}`;
    return JSON.stringify({ ...JSON.parse(line), id: String(20260601 + at), name });
  });
  return `${lab(t, { "boards.jsonl": dated.join("\n"), "mine.toml": CONFIG }, [["run", "mine.toml"]])}/results/mine/index.html`;
}

test("a phone shows the answers at once, every cell whole, and every chart's lettering at a size to read", async (t) => {
  const { page, problems } = await open(t, report(t), SCREEN);
  const answers = page.locator(".answers dl > div");
  const questions = (await answers.locator("dt").allTextContents()).join("|");
  assert.match(questions, /^Solved most\|Fastest(\|Significant[a-z ]+)+\|Least memory\|Ranker's top-1\|Hardest$/);
  assert.ok((await answers.last().evaluate((answer) => answer.getBoundingClientRect().bottom)) <= SCREEN.viewport.height);

  await page.locator("details").evaluateAll((all) => all.forEach((details) => details.setAttribute("open", "")));
  const hidden = await page.locator("td, .scroll").evaluateAll((all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().right > innerWidth).map((box) => box.textContent),
  );
  assert.deepEqual(hidden, []);
  const shown = await page.locator("figure img").evaluateAll((/** @type {HTMLImageElement[]} */ images) =>
    Promise.all(images.map((image) => image.decode().then(() => ({ file: image.currentSrc, scale: image.width / image.naturalWidth })))),
  );
  assert.ok(shown.length > 20);
  for (const { file, scale } of shown) {
    const sizes = [...readFileSync(new URL(file), "utf8").matchAll(/font-size="([\d.]+)"/g)].map((size) => Number(size[1]));
    assert.ok(sizes.length && Math.min(...sizes) * scale >= 10, `${file}: ${Math.min(...sizes)} × ${scale}`);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SCREEN.viewport.width);
  assert.deepEqual(problems, []);
});

test("an instance is found by its title or its date, and the sorted column stays in view", async (t) => {
  const { page, problems } = await open(t, report(t), { viewport: { width: 970, height: 664 }, colorScheme: "dark" });
  const [search, names] = [page.getByRole("searchbox"), page.locator(".instances tbody th")];
  for (const typed of ["cafe", "2026-06-08", "2026/6/8", "June 8", "8th of june 2026", "Jun 8, 2026", "8.6.2026", "6/8/26"]) {
    await search.fill(typed);
    assert.deepEqual(await names.allTextContents(), ["20260608Café Corner"], typed);
  }
  await search.fill("July 8");
  assert.equal(await names.count(), 0);
  await search.fill("");

  const heads = page.locator(".instances thead th");
  assert.deepEqual((await heads.allTextContents()).slice(0, 4), ["Instance", "Solved by", "Best time", "bfs"]);
  await heads.last().getByRole("button").click();
  await page.locator(".instances .scroll").evaluate((scroller) => scroller.scrollTo(0, 0));
  await page.getByRole("button", { name: "Next" }).click();
  const [pinned, sorted] = [await heads.first().boundingBox(), await heads.last().boundingBox()];
  assert.ok(pinned && sorted && pinned.x >= 0 && sorted.x >= pinned.x + pinned.width - 1 && sorted.x + sorted.width <= 970);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 24, 29)");
  assert.deepEqual(problems, []);
});
