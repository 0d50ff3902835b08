import { testProperties } from "../../../../engine/testing/properties.ts";
import { propertyConfig2611 } from "../../testing/property-config-2611.ts";

testProperties(propertyConfig2611);
