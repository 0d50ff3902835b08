import { readFileSync, rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { generateSample, getCommandSchemas } from "../../src/engine/testing/fuzzing.ts";
import { Random } from "../../src/engine/testing/random.ts";
import { games } from "../../src/games/all.ts";
import { requestSchema } from "../../src/protocol/requests.ts";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { createTempDirectory } from "../../src/storage/testing/temp-directory.ts";
import { createAdventure } from "../support/adventure.ts";
import { Device, fetchJson, fetchWithKey, joinTable } from "../support/device.ts";
import { CLI_PATH, type ServerProcess, spawnServer } from "../support/server-process.ts";

// The permission matrix. "onlooker" is the Magister viewing as a player, "crew" a seat at a live event, and "rival" the
// Magister of another table, whose key must grant no access to this one.

const OUTSIDERS = ["stranger", "removed"];
const MAGISTERS = ["magister", "onlooker", "rival"];
const SEATS = [...MAGISTERS, "player", "crew"];
const VIEWERS = [...SEATS, "screen"];
const ALL_ROLES = [...VIEWERS, ...OUTSIDERS, "owner"];
const excludeRoles = (roles, ...excluded) => roles.filter((role) => !excluded.includes(role));

const PACK = "{ game: espresso, name: Toll }";

/** For each route: the roles that succeed, and a builder of a valid request. Routes are tested in this order. */
const ROUTES = {
  "GET /healthz": [ALL_ROLES],
  "GET /api/owner": [["owner"]],
  "POST /api/tables": [["owner"], () => ({ json: { game: "arc", name: "New" } })],
  "POST /api/campaigns": [["owner"], ({ campaign }) => ({ body: campaign })],
  "GET /api/packs": [ALL_ROLES],
  "GET /api/packs/:pack/cast": [ALL_ROLES, () => ({ params: { pack: "last-coffee" } })],
  "POST /api/tables/from-pack": [["owner"], () => ({ body: `{"game":"espresso","name":"New"}\n${PACK}` })],
  "POST /api/tables/trial": [
    ["owner"],
    ({ magister }) => ({ json: { key: magister.key, scene: "trial", playerName: "Author" } }),
  ],
  "GET /api/codes/:code": [ALL_ROLES],
  "POST /api/codes/:code/seats": [ALL_ROLES, () => ({ json: { name: "Newcomer" } })],
  "GET /api/tables/:table/sheets/:code": [ALL_ROLES, () => ({ params: publicSheetParams })],
  "GET /api/pass": [VIEWERS],
  // These three return only data about the key or cookie in the request.
  "GET /api/tables/:table/seat-request": [ALL_ROLES],
  "DELETE /api/tables/:table/seat-request": [ALL_ROLES],
  "POST /api/seats/sync": [ALL_ROLES, ({ magister }) => ({ json: { tables: [magister.table] } })],
  "PUT /api/seats": [SEATS],
  "PUT /api/seat-requests/:request": [["magister", "onlooker"], () => ({ json: { isApproved: true } })],
  "POST /api/magister-keys": [MAGISTERS],
  "DELETE /api/magister-keys/others": [MAGISTERS],
  "POST /api/pictures": [SEATS, () => ({ body: png })],
  // Tested with an image visible only to the Magister, and with a player's own character.
  "GET /api/pictures/:id": [["magister", "onlooker"]],
  // This table has fog, and a rival's has no grid.
  "GET /api/tiles/:span/:column/:row": [
    ["magister", "onlooker", "player", "screen"],
    () => ({ params: { span: 4, column: 0, row: 0 } }),
  ],
  "GET /api/characters/:who": [["magister", "onlooker", "player"]],
  "POST /api/characters/read": [
    excludeRoles(SEATS, "crew"),
    () => ({ body: readFileSync("examples/espresso/character.yaml") }),
  ],
  "POST /api/log/search": [SEATS, ({ as }) => ({ json: { query: "xyzzy", as } })],
  "GET /api/log/recap": [SEATS, ({ as }) => ({ query: as ? `?as=${as}` : "" })],
  "POST /api/pack/preview": [MAGISTERS, () => ({ body: `{}\n${PACK}` })],
  "POST /api/pack": [MAGISTERS, () => ({ body: `{}\n${PACK}` })],
  "GET /api/pack/contents": [MAGISTERS],
  "GET /api/pack": [MAGISTERS],
  "GET /api/translations": [MAGISTERS],
  "GET /api/campaign": [MAGISTERS],
  // This table is not a live event, so personal-data.test.ts covers the successful cases.
  "POST /api/personal-data/related": [[], () => ({ json: { keys: [] } })],
  "GET /api/personal-data/purge": [[]],
  "DELETE /api/personal-data": [[]],
  // No seat's key opens a sign-up. sign-up.test.ts covers the successful cases.
  "GET /api/sign-up-link": [[]],
  "GET /api/tables/:table/sign-up": [[]],
  "PUT /api/tables/:table/sign-up": [[], () => ({ json: {} })],
  "PATCH /api/campaign": [MAGISTERS, () => ({ json: { archived: false } })],
  "DELETE /api/campaign": [MAGISTERS],
};

const ACTORS = excludeRoles(SEATS, "onlooker");

/** The WebSocket requests at GET /ws, where outsiders are dismissed after their hello. */
const REQUESTS = {
  ping: [VIEWERS, () => ({})],
  older: [VIEWERS, ({ magister }) => ({ before: magister.log.at(-1).id })],
  preview: [ACTORS, () => ({ commands: [] })],
  command: [ACTORS, () => ({ command: { type: "say", text: "Hello" } })],
  withdraw: [ACTORS, () => ({})],
  shareScreen: [["magister", "rival"], () => ({ action: "check" })],
  showMarker: [["magister", "player"], () => ({ marker: { kind: "ping", at: { x: 0, y: 0 } } })],
  moveSeat: [["magister"], ({ player }) => ({ seat: player.seat })],
};

const CAST = {
  seats: "createCharacter claimCharacter writeBackground setPortrait",
  magister: "addNpcs setSecretAim recast reveal hide remove openScene describeScene",
};
const ARS = {
  seats: `test attack contest help search examine answer move rest endTurn use equip unequip give pickUp drop buy
    openDoor closeDoor pickLock`,
  magister: `grantPoints askForTest dismissRequest grantModifier clearModifiers startFight endFight playTurn giveTurn
    moveUp damage heal set award grantItem changeItem removeItem endEffect place addThing revealThing removeThing
    endStory resumeStory setDoor paintFog addCondition`,
};
const LIVE = {
  seats:
    "createCharacter checkIn checkOut outOfGame comeBack die steal handBack drop pickUp receiveItem placeCard read heal strike",
  magister: `giveItem removeItem writeCard rewriteCard adjust importRoster revise approve changeCode remove removeCard
    timeIn timeOut recover letCount erasePersonalData configureSignUp submitSignUp returnSignUp deleteSignUp
    writeFaction removeFaction assignSecrets`,
};
const TABLE = {
  seats: "say rollDice undo writeJournal dropSetAside autoplayHero releaseHero pauseTable",
  magister: `startAdventure configureAdventure stopAdventure choose goBack restartAdventure
    configure setOptions removeSeat resumeTable announceExport prepareScene openPrepared fileNpc fileFromPlay fileItem
    describeWorld moveScene writeTranslations fileHero fileEntries
    writeRollTable rollTable shareRoll writeCounter showCounter changeCounter setCounter
    addClassList forgetClassLists
    grantReward writeHandout showHandout featureHandout throwAway writePrivateNote`,
};

/** The commands that any seat may send, and those that only the Magister may. Other roles may send none. */
const COMMANDS = {
  espresso: [CAST, ARS, { seats: "hold cast revealPower", magister: "mishap setPowers" }, TABLE],
  moka: [CAST, ARS, { seats: "run teach learn endLesson", magister: "setArt reshape remeasure setObject" }, TABLE],
  cappuccino: [
    CAST,
    {
      seats: "usePhrase move take putOn takeOff drop give endTurn askFate rollFate dropFate",
      magister: `weighFate testFate veto harm treat bringBack setSeating giveTurn set setRest setPhrases addObject
        removeObject endStory resumeStory`,
    },
    TABLE,
  ],
  trinity: [
    CAST,
    {
      seats: `declare assign roll placeBonus discardBonus reroll addDie spendApproach keep cancel resolve suffer
        writeSetback leaveSetbacks invoke decline feat narrate give lose`,
      magister: `newSession laySituation clearSituation startChallenge setGoals addPool enter withdraw endChallenge
        autoplay moveOn suggest award grant inflict ease set setSuccesses`,
    },
    TABLE,
  ],
  arc: [
    CAST,
    {
      seats: "declare withdraw resist yield playCards showSign flipCoin deal",
      magister: "editSheet addCondition liftCondition addOpening closeOpening amend decree rule caption standIn redeal",
    },
    TABLE,
  ],
  "espresso-live": [LIVE, { seats: "declare contest wound" }, TABLE],
  "moka-live": [
    LIVE,
    { seats: "hit call makeCard repair damageItem share confirmCostume", magister: "ruleOnFate award" },
    TABLE,
  ],
};

const OWNER = { key: "the key of the owner" };
const LIST_ROUTES = `data:text/javascript,import { subscribe } from "node:diagnostics_channel";
  subscribe("fastify.initialization", ({ fastify }) =>
    fastify.addHook("onRoute", ({ method, url }) => console.log("route", method, url)));`;

let server: ServerProcess;
let png: Buffer;
let publicSheetParams: { table: string; code: string };

beforeAll(async () => {
  const flags = [
    "--json",
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--data",
    createTempDirectory(),
    "--owner-key",
    OWNER.key,
  ];
  server = await spawnServer(process.execPath, ["--import", LIST_ROUTES, CLI_PATH, "serve", "--trust-proxy", ...flags]);
  png = await createSolidImage().png().toBuffer();
  const desk = await createTable("espresso-live");
  publicSheetParams = {
    table: desk.table,
    code: Object.entries(desk.parts).find(([key]) => key.startsWith("character/"))[1].code,
  };
});

afterAll(async () => {
  await server?.kill();
  rmSync(server.data, { recursive: true, force: true });
});

const buildJsonBody = (json) => ({ body: JSON.stringify(json), headers: { "content-type": "application/json" } });

async function createTable(game, demo = !games[game].tabletop) {
  const requestOptions = { method: "POST", ...buildJsonBody({ game, name: "Quay", demo }) };
  const grant = await (await fetchWithKey(server.port, OWNER, "tables", requestOptions)).json();
  return Object.assign(await new Device(grant).connect(server.port), { table: grant.table });
}

/** Creates a table with a secret in its log, and connects a device for each applicable role. */
async function connectRoles(game) {
  const { port } = server;
  const [magister, rival] = [await createTable(game), await createTable(game)];
  const joinByName = (name) => joinTable(port, magister, name);
  const [playerGrant, removedGrant] = [await joinByName("Luca"), await joinByName("Gone")];
  await magister.sendOrThrow({ type: "removeSeat", seat: removedGrant.seat });
  await magister.sendOrThrow({ type: "say", text: "xyzzy plugh", to: "magister" });
  const player = await new Device(playerGrant).connect(port);
  const screenGrant = games[game].tabletop && (await magister.sendRequest({ type: "shareScreen", action: "renew" }));
  const roles = {
    stranger: await new Device({ key: "made up" }).connect(port),
    removed: await new Device(removedGrant).connect(port),
    owner: await new Device(OWNER).connect(port),
    onlooker: await new Device(magister).connect(port, { as: player.seat }),
    ...(screenGrant ? { screen: await new Device(screenGrant).connect(port), player } : { crew: player }),
    rival,
    magister,
  };
  return { roles, magister, player };
}

const listCommandTypes = (groups, permission) => groups.flatMap((group) => group[permission]?.split(/\s+/) ?? []);

test("the permission matrix lists every route, request and command", () => {
  const routes = [...server.getOutput().matchAll(/^route (?!HEAD)(.*)/gm)].map(([, route]) => route);
  expect(routes.sort()).toEqual(["GET /ws", ...Object.keys(ROUTES)].sort());
  expect(requestSchema.options.map(({ shape }) => shape.type.value).sort()).toEqual(Object.keys(REQUESTS).sort());
  for (const [id, game] of Object.entries(games)) {
    const listedTypes = [...listCommandTypes(COMMANDS[id], "seats"), ...listCommandTypes(COMMANDS[id], "magister")];
    expect(listedTypes.sort(), id).toEqual([...getCommandSchemas(game).keys()].sort());
  }
});

test.each(ALL_ROLES)("allows exactly the listed routes and requests for the role %s", async (role) => {
  const { roles, magister, player } = await connectRoles(role === "crew" ? "espresso-live" : "espresso");
  const device = roles[role];
  if (role !== "crew")
    await player.sendOrThrow({
      type: "createCharacter",
      character: { name: "Mira", corpus: 5, celeritas: 3, animus: 2 },
    });
  const { id } = await (await fetchWithKey(server.port, magister, "pictures", { method: "POST", body: png })).json();
  const map = { picture: id, x: 0, y: 0, width: 4, height: 3 };
  if (role !== "crew") {
    await magister.sendOrThrow({ type: "describeScene", grid: { width: 4, height: 3, fog: true, map } });
    await magister.sendOrThrow({ type: "paintFog", areas: [{ x: 0, y: 0, width: 1, height: 1 }], explored: true });
  }
  if (role === "owner")
    await magister.sendOrThrow({ type: "prepareScene", scene: { name: "Trial" }, choices: [{ text: "Wait" }] });
  const campaign = await (await fetchWithKey(server.port, magister, "campaign")).text();
  await joinTable(server.port, magister, "Marta");
  await fetchJson(server.port, `/api/codes/${magister.code}/seats`, { name: "Marta", isReturning: true });
  const [{ id: seatRequest }] = (await magister.waitForSync()).parts.seatRequests;
  const fixture = { magister, player, campaign, as: role === "onlooker" ? player.seat : undefined };
  const listAllowed = (permissions) => Object.keys(permissions).filter((name) => permissions[name][0].includes(role));

  const servedRequests = [];
  // A successful withdrawal returns its command's final result, which is a refusal.
  const isServed = (result) => !result?.refused || result.refused.key === "refusal.withdrawn";
  for (const [type, [, buildFields]] of Object.entries(REQUESTS))
    if (!device.dismissed && isServed(await device.sendRequest({ type, ...buildFields(fixture) })))
      servedRequests.push(type);
  expect(servedRequests).toEqual(listAllowed(REQUESTS));

  const servedRoutes = [];
  const receivedTexts = [...device.received];
  for (const [route, [, buildRequest]] of Object.entries(ROUTES)) {
    const { params, json, body, query = "" } = buildRequest?.(fixture) ?? {};
    const pathParams = { id, who: "Mira", code: magister.code, table: magister.table, request: seatRequest, ...params };
    const [method, path] = route.replace(/:(\w+)/g, (_, name) => pathParams[name]).split(" ");
    const response = await fetchWithKey(server.port, device, `..${path}${query}`, {
      method,
      body: body ?? JSON.stringify(json),
      // Each role has its own address, since a seat key counts as a wrong owner key.
      headers: { ...(json && buildJsonBody(json).headers), "x-forwarded-for": `192.0.2.${ALL_ROLES.indexOf(role)}` },
    });
    const text = await response.text();
    // Over HTTP an onlooker uses the Magister's key, and only log reads can be requested as a player.
    if (role !== "onlooker" || path.startsWith("/api/log")) receivedTexts.push(text);
    if (response.ok) servedRoutes.push(route);
    else expect([response.status < 500, JSON.parse(text)], route).toEqual([true, { refused: expect.anything() }]);
  }
  expect(servedRoutes).toEqual(listAllowed(ROUTES));
  for (const secret of ["plugh", seatRequest]) expect(receivedTexts.join().includes(secret)).toBe(role === "magister");
  const isDeleted = (await fetchWithKey(server.port, magister, "pass")).status === 401;
  expect(isDeleted).toBe(role === "magister" || role === "onlooker");
});

/** Generates a command that passes `schema`, so that only a role or a rule can refuse it. */
function generateValidCommand(type, schema) {
  const random = new Random(1);
  for (let attempt = 0; attempt < 500; attempt++) {
    const command = { ...generateSample(schema, random, ["Nobody", "a".repeat(32)], { bare: attempt < 20 }), type };
    if (schema.safeParse(command).success && !command.waive) return command;
  }
  throw new Error(`Could not generate a valid command of type ${type}`);
}

test.each(Object.keys(COMMANDS))("allows exactly the listed commands of %s for each role", async (game) => {
  const { roles, magister } = await connectRoles(game);
  const schemas = getCommandSchemas(games[game]);
  const seatCommands = listCommandTypes(COMMANDS[game], "seats");
  // `pauseTable` is a seat's last command, since it blocks the others.
  const allCommands = [...listCommandTypes(COMMANDS[game], "magister"), ...seatCommands];
  const allowedByRole = { player: seatCommands, crew: seatCommands, magister: allCommands, rival: allCommands };
  for (const [role, device] of Object.entries(roles)) {
    expect(Boolean(device.dismissed), role).toBe(!VIEWERS.includes(role));
    if (device.dismissed) continue;
    const receivedCount = (await magister.waitForSync()).received.length;
    const results = await Promise.all(
      allCommands.map((type) => device.send(generateValidCommand(type, schemas.get(type)))),
    );
    const isForbidden = (type, result) =>
      /^refusal\.(magisterOnly|onlyLooking)$/.test(result?.refused.key) ||
      (result?.refused.key === "refusal.tabletopOnly" && !allowedByRole[role]?.includes(type));
    expect
      .soft(
        allCommands.filter((type, index) => !isForbidden(type, results[index])),
        role,
      )
      .toEqual(allowedByRole[role] ?? []);
    const newMessages = (await magister.waitForSync()).received.slice(receivedCount, -1);
    if (!allowedByRole[role] || role === "rival") expect(newMessages, role).toEqual([]);
  }
});

/** What the player who runs a table with no Magister may do, beyond what every player may. */
const TABLE_OWNER = {
  commands: "startAdventure configureAdventure goBack restartAdventure configure removeSeat resumeTable",
  requests: ["shareScreen", "moveSeat"],
  routes: ["PUT /api/seat-requests/:request", "PATCH /api/campaign", "DELETE /api/campaign"],
};

test.each(["player", "table owner"])(
  "at a table with no Magister, allows a %s exactly what is listed",
  async (role) => {
    const { port } = server;
    const owner = await createAdventure(port, undefined, { headers: { authorization: `Bearer ${OWNER.key}` } });
    const player = await new Device(await joinTable(port, owner, "Luca")).connect(port);
    const [device, extra] = role === "player" ? [player, undefined] : [owner, TABLE_OWNER];
    const isForbidden = (result) => /^(refusal\.magisterOnly|adventure\.ownerOnly)$/.test(result?.refused?.key);

    const schemas = getCommandSchemas(games.espresso);
    const allowedCommands = [];
    for (const type of listCommandTypes(COMMANDS.espresso, "magister")) {
      const command = type.endsWith("Adventure") ? { type } : generateValidCommand(type, schemas.get(type));
      if (!isForbidden(await device.send(command))) allowedCommands.push(type);
    }
    expect(allowedCommands.sort()).toEqual(["choose", ...(extra?.commands.split(" ") ?? [])].sort());

    const requests = { shareScreen: { action: "check" }, moveSeat: { seat: "magister" } };
    const allowedRequests = [];
    for (const [type, fields] of Object.entries(requests)) {
      const result = await device.sendRequest({ type, ...fields });
      expect(result.key).toBeUndefined();
      if (!isForbidden(result)) allowedRequests.push(type);
    }
    expect(allowedRequests).toEqual(extra?.requests ?? []);
    expect((await new Device(device).connect(port, { as: player.seat })).dismissed).toBe("unknownKey");
    expect(isForbidden(await (await fetchWithKey(port, device, "log/recap?as=magister")).json())).toBe(true);
    const seatRequest = { name: "Magister", isReturning: true };
    expect(await fetchJson(port, `/api/codes/${owner.code}/seats`, seatRequest)).toHaveProperty("refused");

    const allowedRoutes = [];
    for (const [route, [roles, buildRequest]] of Object.entries(ROUTES)) {
      if (!roles.includes("magister") || roles.includes("player")) continue;
      // An image that the seat cannot see is reported as missing.
      if (route === "GET /api/pictures/:id") continue;
      const { json, body } = buildRequest?.({}) ?? {};
      const [method, path] = route.replace(":request", "none").split(" ");
      const response = await fetchWithKey(port, device, `..${path}`, {
        method,
        body,
        ...(json && buildJsonBody(json)),
      });
      if (response.ok || !isForbidden(await response.json())) allowedRoutes.push(route);
    }
    expect(allowedRoutes).toEqual(extra?.routes ?? []);
  },
);
