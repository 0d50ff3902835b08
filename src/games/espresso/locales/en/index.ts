export * from "../../../ars/locales/en/index.ts";
export { espresso } from "./espresso.ts";
export { espressoMagister } from "./espresso-magister.ts";
export { listing as espressoListing } from "./listing.ts";
