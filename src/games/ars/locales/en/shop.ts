export const shop = {
  "shop.title": "Shop",
  "shop.search": "Search the shop",
  "shop.category": "Kind of gear",
  "shop.category.all": "All",
  "shop.category.weapons": "Weapons",
  "shop.category.protections": "Armour",
  "shop.category.tools": "Tools",
  "shop.category.supplies": "Supplies",
  "shop.category.spells": "Spells",
  "shop.category.other": "Other",
  "shop.carried": "{count} carried",
  "shop.hint": "Tap an item to {isBought, select, true {buy} other {add}} it.",
  "shop.picked": "{isBought, select, true {Bought} other {Added}}: {names}",
  "shop.design": "Design an item",
  "shop.done": "Done",
  "shop.empty":
    "Nothing is for sale yet. Ask the Magister to stock the shop{canDesign, select, true {, or design an item of your own} other {}}.",
  "shop.empty.magister":
    "This table has no items yet. Add some in the binder and mark them for sale, or import a pack there.",
};
