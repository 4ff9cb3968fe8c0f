// vitest runs this before each test file. A worker loads the other support files only once, so a hook at the top of
// one of them would run for the worker's first test file alone.
import { afterAll } from "vitest";
import { cleanUp } from "./cleanup.ts";

afterAll(cleanUp);
