import { type Command, Option } from "commander";
import { SIM_LIMITS } from "../../simulation/limits.ts";
import { createIntegerParser, createJsonOption, createSeedOption, parseFaces } from "../io/flags.ts";
import { InputError } from "../io/input-error.ts";
import { helpMessages } from "../io/language.ts";

const appendValue = (value: string, previousValues: string[] = []) => [...previousValues, value];

/** An expression may start with a minus, so only an argument with two dashes is treated as a flag. */
function addNotationCommand(program: Command, name: "roll" | "odds"): Command {
  return program
    .command(name)
    .description(helpMessages[`cli.help.${name}`])
    .argument("[words...]")
    .addOption(createJsonOption())
    .allowUnknownOption()
    .hook("preAction", async ({ args }) => {
      const flag = args.find((arg) => /^--[a-z]{2}/i.test(arg));
      if (flag) throw new InputError((await import("../io/translator.ts")).t("cli.usage.unknown", { flag }));
    });
}

/** Registers the commands that evaluate dice or a file, and do not use the store. */
export function addRulesCommands(program: Command): void {
  program
    .command("sheet")
    .description(helpMessages["cli.help.sheet"])
    .argument("<file>")
    .addOption(createJsonOption())
    .action(async (file, options) => (await import("./sheet.ts")).runSheet(file, options));

  program
    .command("play")
    .description(helpMessages["cli.help.play"])
    .argument("<file>")
    .addOption(createSeedOption())
    .option("--as <player>", helpMessages["cli.help.as"])
    .option("--save <campaign>", helpMessages["cli.help.save"])
    .addOption(createJsonOption())
    .action(async (file, options) => (await import("./play.ts")).runPlay(file, options));

  addNotationCommand(program, "roll")
    .addOption(new Option("--dice <faces>", helpMessages["cli.help.dice"]).argParser(parseFaces).conflicts("seed"))
    .addOption(createSeedOption())
    .action(async (text, options) => (await import("./roll.ts")).runRoll(text, options));

  addNotationCommand(program, "odds")
    .option("--explosions <n>", helpMessages["cli.help.explosions"], Number)
    .option("--game <id>", helpMessages["cli.help.oddsGame"])
    .option("--value <n>", helpMessages["cli.help.value"], createIntegerParser(-10_000, 10_000))
    .option("--helpers <values>", helpMessages["cli.help.helpers"])
    .option("--edition <id>", helpMessages["cli.help.edition"])
    .option("--mana <n>", helpMessages["cli.help.mana"], createIntegerParser(1, 999))
    .option("--turn", helpMessages["cli.help.turn"])
    .option("--fewest <n>", helpMessages["cli.help.fewest"], createIntegerParser(0, 1))
    .option("--against <what>", helpMessages["cli.help.against"])
    .option("--pool <dice>", helpMessages["cli.help.pool"])
    .option("--approach <name>", helpMessages["cli.help.approach"])
    .option("--bonus <approaches>", helpMessages["cli.help.bonus"])
    .option("--caps <scores>", helpMessages["cli.help.caps"])
    .option("--cards <n>", helpMessages["cli.help.cards"], createIntegerParser(0, 4))
    .option("--decks <n>", helpMessages["cli.help.decks"], createIntegerParser(1, 2))
    .option("--coins", helpMessages["cli.help.coins"])
    .option("--signs", helpMessages["cli.help.signs"])
    .option("--for <n>", helpMessages["cli.help.for"], createIntegerParser(0, 20))
    .action(async (text, options) => (await import("./odds.ts")).runOdds(text, options));

  program
    .command("sim")
    .description(helpMessages["cli.help.sim"])
    .argument("<file>")
    .option("--runs <n>", helpMessages["cli.help.runs"], createIntegerParser(1, SIM_LIMITS.runs))
    .addOption(createSeedOption())
    .option("--workers <n>", helpMessages["cli.help.workers"], createIntegerParser(1, SIM_LIMITS.workers))
    .addOption(new Option("--exact", helpMessages["cli.help.exact"]).conflicts("replay"))
    .option("--replay <n>", helpMessages["cli.help.replay"], createIntegerParser(1, SIM_LIMITS.runs))
    .addOption(createJsonOption())
    .action(async (file, options) => (await import("./sim.ts")).runSim(file, options));

  program
    .command("roster")
    .description(helpMessages["cli.help.roster"])
    .argument("<file>")
    .requiredOption("--game <id>", helpMessages["cli.help.game"])
    .option("--sheet <name>", helpMessages["cli.help.rosterSheet"], appendValue)
    .option("--column <field=column>", helpMessages["cli.help.rosterColumn"], appendValue)
    .addOption(createJsonOption())
    .action(async (file, options) => (await import("./roster.ts")).runRoster(file, options));

  program
    .command("map")
    .description(helpMessages["cli.help.map"])
    .argument("<file>")
    .addOption(createJsonOption())
    .action(async (file, options) => (await import("./map.ts")).runMap(file, options));

  program
    .command("schema")
    .description(helpMessages["cli.help.schema"])
    .argument("<game>")
    .argument("<kind>", "character, script, encounter, map, pack")
    .addOption(createJsonOption().hideHelp())
    .action(async (game, kind) => (await import("./schema.ts")).runSchema(game, kind));
}
