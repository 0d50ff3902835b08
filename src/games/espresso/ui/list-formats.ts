import { flagType } from "../../../formats/list/columns.ts";
import type { ListFormatFactory } from "../../../formats/list/library-formats.ts";
import { createItemColumns, createNpcColumns } from "../../ars/tabletop/ui/list-columns.ts";

export const createListFormats: ListFormatFactory = (context) => ({
  item: {
    columns: [...createItemColumns(context), { key: "tool", headings: ["Tool", "Attrezzo"], type: flagType }],
    examples: {
      en: "Longbow, celeritas +3, 3\nMail shirt, armour 2, 4\nTonic, healing 3, single use",
      it: "Arco lungo, celeritas +3, 3\nCotta di maglia, armatura 2, 4\nTonico, cura 3, monouso",
    },
    // A purpose is a tool's.
    buildEntry: (values) => ({ ...values, ...(values.purpose && { tool: values.tool ?? true }) }),
  },
  npc: {
    columns: createNpcColumns(context),
    examples: {
      en: "Brute 6/2/2\nLookout, 2, 4, 3, whistles when bored",
      it: "Bruto 6/2/2\nVedetta, 2, 4, 3, fischietta per noia",
    },
    buildEntry: (values) => values,
  },
});
