import { marked } from "marked";
import { expect, test } from "vitest";
import { wholeText } from "../../testing/campaign.ts";
import { createHostedTable } from "../../testing/hosted-table.ts";
import { LogQuery } from "./log-query.ts";

const DAY_MS = 24 * 3_600_000;

async function createQueryFixture() {
  const clock = { now: Date.UTC(2027, 5, 5, 23) };
  const table = await (await createHostedTable()).createHost({ getTime: () => clock.now });
  const { dependencies, host } = table;
  const createQuery = (reader = {}) =>
    new LogQuery(dependencies.store, host.record, host.game, { seat: "magister", language: "en", ...reader });
  const searchLog = async (query, reader?) => (await createQuery(reader).search(query)).found;
  const getRecap = async (reader?, options = {}) => wholeText(await createQuery(reader).streamRecap(options));
  return { ...table, clock, createQuery, searchLog, getRecap };
}

test("search matches all terms in the reader's language, ignoring accents and case", async () => {
  const { host, sendOrThrow, searchLog, createQuery } = await createQueryFixture();
  await host.addPlayer("Niccolò D'Amico");
  await sendOrThrow({ type: "damage", who: "Rogar", amount: 1 });
  await sendOrThrow({ type: "undo" });
  await Promise.all(Array.from({ length: 520 }, (_, index) => sendOrThrow({ type: "say", text: `Ælin ${index}` })));

  expect(await searchLog("DAMICO niccolo joins")).toHaveLength(1);
  expect(await searchLog("niccolo joins", { language: "it" })).toEqual([]);
  expect(await searchLog("niccolo tavolo", { language: "it" })).toHaveLength(1);
  expect((await searchLog("rogar")).map(({ isUndone }) => isUndone)).toEqual([true, false]);

  const texts = [];
  for (let page = { found: [], hasMore: true }; page.hasMore;) {
    page = await createQuery().search("aelin", page.found.at(-1)?.id);
    texts.push(...page.found.map(({ lines }) => lines[0].text.params.text));
  }
  expect(texts).toEqual(Array.from({ length: 520 }, (_, index) => `Ælin ${519 - index}`));
});

test("search and the recap name the world's currency, also in earlier lines", async () => {
  const { sendOrThrow, searchLog, getRecap } = await createQueryFixture();
  await sendOrThrow({ type: "award", who: ["Rogar"], coins: 1 });
  await sendOrThrow({ type: "describeWorld", name: "The Toll Bridge", currency: { one: "crown", other: "crowns" } });
  expect(await searchLog("gains 1 crown")).toHaveLength(1);
  expect(await getRecap()).toMatch("Rogar gains 1 crown,");
});

test("a recap is grouped by day in the reader's time zone, and omits undone entries", async () => {
  const { host, sendOrThrow, getRecap, clock } = await createQueryFixture();
  const luca = await host.addPlayer("Luca");
  await sendOrThrow({ type: "damage", who: "Rogar", amount: 1 });
  await sendOrThrow({ type: "undo" });
  clock.now += DAY_MS;
  await sendOrThrow({ type: "say", text: "Psst", to: luca.seat });
  expect(await getRecap({ as: luca.seat }, { since: 1, timeZone: "Europe/Rome" })).toMatch(
    /^# Quay\n\nPoint of view: Luca\n\n## Sunday,? 6 June 2027\n\n- Luca joins the table\.\n\n## Monday,? 7 June 2027\n\n- Magister whispers to Luca: Psst \*\(private\)\*\n$/,
  );
  expect(await getRecap({ language: "it" }, { since: clock.now + 1 })).toContain("Non c’è nulla da raccontare.");
});

test("a recap escapes Markdown and HTML in names and chat", async () => {
  const { host, sendOrThrow, getRecap } = await createQueryFixture();
  const inputs = [
    "<script>alert(1)</script> <b>Bo</b> &amp; <!-- x",
    "[a](javascript:alert(1)) ![b](http://example.org/b.png) <http://example.org> www.example.org a@example.org",
    "**bold** _it_ `code` ~~gone~~ \\* | a | b |",
    ...["# head", "- item", "1. item", "===", "---", "> quote", "```", "[a]: http://example.org", "    code"],
  ];
  const { seat } = await host.addPlayer("# *Bo*");
  await sendOrThrow({ type: "say", text: inputs.join("\n\n") }, seat);
  const html = marked.parse(await getRecap({ seat }));
  expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(["h1", "h2", "p", "ul", "li", "br"]));
  const renderedText = html
    .replace(/<\w+>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
  for (const line of ["# *Bo*: ", ...inputs]) expect(renderedText).toContain(line.trim());
  expect(html.match(/<(li|h1)>/g)).toHaveLength(4);
});

test("a recap keeps the emphasis of a scene's description, but not its links or tags", async () => {
  const { sendOrThrow, getRecap } = await createQueryFixture();
  await sendOrThrow({ type: "openScene", name: "Quay", description: "**Fog** on the *Halcyon* <b>[a](http://a.test)" });
  const html = marked.parse(await getRecap());
  expect(html).toContain("<strong>Fog</strong> on the <em>Halcyon</em> &lt;b&gt;[a](http://a.test)");
});
