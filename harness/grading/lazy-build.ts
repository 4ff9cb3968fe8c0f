import type { OpenSubmission } from "./build.ts";

export type Open = () => Promise<OpenSubmission>;

/** Builds at most once, and only if `use` asks for it, and then closes what was built. */
export async function withLazyBuild<Result>(build: Open, use: (open: Open) => Promise<Result>): Promise<Result> {
  let building: Promise<OpenSubmission> | undefined;
  try {
    return await use(() => {
      building ??= build();
      return building;
    });
  } finally {
    await (await building?.catch(() => undefined))?.close();
  }
}
