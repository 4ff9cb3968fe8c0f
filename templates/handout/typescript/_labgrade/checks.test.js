import { checker } from "labgrade/vitest";
import { test } from "vitest";

const check = checker(import.meta.url);
