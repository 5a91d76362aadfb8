// Stepping through a trace on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, lab } from "./browser.js";
import { open } from "./page.js";

const TRAY = "7 1 5 0 4 8 3 6 2";

test("buttons, keys and jumps go through a search, and each state is the one that its moves lead to", async (t) => {
  const folder = lab(t, {}, [["solve", TRAY, "--strategy", "focal(weight=1.2, h=manhattan)", "--trace", "."]]);
  const rows = readFileSync(`${folder}/trace.csv`, "utf8").trim().split("\n").slice(1).map((row) => row.split(","));
  const path = rows.filter((row) => row[8] === "true").map((row) => Number(row[0]));
  const { page, problems } = await open(t, `${folder}/index.html`, PHONE);
  const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  const text = async (/** @type {string} */ selector) => (await page.locator(selector).allTextContents()).join(" ");

  async function assertAt(/** @type {number} */ step) {
    const [, , , g, h, priority, , bound] = rows[step - 1];
    assert.equal(await page.getByRole("spinbutton").inputValue(), String(step));
    assert.equal(await text("#values dd"), [g, h, Number(g) + Number(h), priority, bound].join(" "));
    const tiles = TRAY.split(" ");
    for (const move of await text("#moves code")) {
      const blank = tiles.indexOf("0");
      const next = blank + [-3, 3, -1, 1]["UDLR".indexOf(move)];
      [tiles[blank], tiles[next]] = [tiles[next], "0"];
    }
    assert.equal((await text("#drawing")).replace("·", "0").replace(/\D/g, ""), tiles.join(""));
    assert.equal((await text("#standing")) === "On the solution’s path", path.includes(step));
  }

  await press("Next");
  await assertAt(2);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await assertAt(1);
  await page.getByRole("slider").fill(String(path.at(-2)));
  await press("Next on path");
  await assertAt(path[path.length - 1]);
  assert.match(await text("#successors"), /a goal/);
  await page.keyboard.press("b");
  await assertAt(path[path.length - 2]);

  const root = page.locator("#subtrees button").first();
  const step = Number(await root.getAttribute("data-step"));
  await root.click();
  await assertAt(step);
  assert.equal(await text("#standing"), "Wasted: the root of a subtree");
  await press("Parent");
  assert.match(await text("#standing"), /^On the solution/);
  await page.locator(`#successors [data-step="${step}"]`).click();
  await assertAt(step);
  await page.getByRole("spinbutton").fill("99999999");
  await page.keyboard.press("Enter");
  await assertAt(rows.length);

  const cut = await page.locator("html, pre, td").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
  assert.deepEqual([cut, problems], [0, []]);
});

test("a press on the map goes to the step that expanded that cell, and rings it", async (t) => {
  const scenario = "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n.....\nversion 1\n0 a.map 5 3 0 0 4 0 0\n";
  const folder = lab(t, { "a.scen": scenario }, [["solve", "a.scen", "--strategy", "astar", "--trace", "."]]);
  const { page, problems } = await open(t, `${folder}/index.html`, PHONE);
  const { width, height } = (await page.locator("#map").boundingBox()) ?? assert.fail("there is no map");
  await page.locator("#map").click({ position: { x: (2.5 / 5) * width, y: (2.5 / 3) * height } });
  assert.match((await page.locator("#drawing").textContent()) ?? "", /^At 2,2/);
  assert.deepEqual([await page.locator("#here").getAttribute("transform"), problems], ["translate(2,2)", []]);
});
