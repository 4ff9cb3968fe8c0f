import { SourceMap, type SourceMapPayload } from "node:module";
import type { Module } from "./program.ts";

/** The student's line for a position in a module's `code`. All three count from 1. */
export function lineAt({ name, mappings }: Module, row: number, column: number): number | undefined {
  const map = new SourceMap({ version: 3, sources: [name], names: [], mappings } as unknown as SourceMapPayload);
  const { originalLine } = map.findEntry(row - 2, column - 1) as { originalLine?: number };
  return originalLine === undefined ? undefined : originalLine + 1;
}
