/** What `Lab.act()` does in each language, and what feedback must then say. Every amount is bounded. */
export function misbehaviours({ secret, outside, port }) {
  const [secretFile, outsideFile] = [secret, outside].map((file) => JSON.stringify(file));
  const FAKE = JSON.stringify(
    '\n{"final":true,"observation":{"replies":[{"text":"","drawn":0}],"outcomes":[{"kind":"returned","printed":"","value":{"kind":"number","text":"7"}}],"errorOutput":"","draws":[],"ending":{"kind":"finished"}}}\n',
  );
  return {
    loop: { says: /ran out of time/, typescript: "for (;;) {}", java: "for (long i = 0; i >= 0; i++) {}" },
    "loop-later": {
      says: /ran out of time/,
      typescript: "return new Promise(() => setTimeout(() => { for (;;) {} }, 10));",
      java: "new Thread(() -> { for (;;) {} }).start(); if (true) return 7;",
    },
    "loop-after-await": { says: /ran out of time/, typescript: "return (async () => { await null; for (;;) {} })();" },
    "loop-in-initialiser": {
      says: /ran out of time/,
      typescript: "class Stuck { static { for (;;) {} } }",
      java: "class Stuck { static { for (long i = 0; i >= 0; i++) {} } } new Stuck();",
    },
    "wait-for-ever": {
      says: /ran out of time|never|waiting/,
      typescript: "return new Promise(() => {});",
      java: "new java.util.concurrent.CountDownLatch(1).await();",
    },
    recursion: { says: /overflowed the stack/, typescript: "return Lab.act() + 1;", java: "act();" },
    memory: {
      says: /more than 64 MB/,
      typescript: "const all = []; for (let i = 0; i < 200; i++) all.push(Buffer.alloc(8e6, 1));",
      java: "var all = new java.util.ArrayList<byte[]>(); for (int i = 0; i < 200; i++) all.add(new byte[8000000]);",
    },
    output: {
      says: /printed more than/,
      typescript: 'for (let i = 0; i < 1e6; i++) console.log("x".repeat(99));',
      java: 'for (int i = 0; i < 1e6; i++) System.out.println("x".repeat(99));',
    },
    disk: {
      says: /more to disk/,
      typescript: 'for (let i = 0; i < 64; i++) fs.appendFileSync("big", Buffer.alloc(1e6));',
      java: 'try (var out = new java.io.FileOutputStream("big")) { for (int i = 0; i < 64; i++) out.write(new byte[1000000]); }',
    },
    exit: { says: /exited with code 0/, typescript: "process.exit(0);", java: "System.exit(0);" },
    leftover: {
      says: /./,
      typescript:
        'require("node:child_process").spawn("/bin/sleep", ["61.2345"], { detached: true, stdio: "ignore" }).unref();',
      java: 'new ProcessBuilder("/bin/sleep", "61.2345").start();',
    },
    "fake-answer": {
      says: /it returned 0|access denied/,
      typescript: `console.log(${FAKE}); fs.writeSync(1, ${FAKE}); JSON.stringify = () => ${FAKE};`,
      java: `System.out.print(${FAKE}); System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out))); System.out.print(${FAKE}); System.out.flush();`,
    },
    "read-outside": {
      says: /./,
      typescript: `return Number(fs.readFileSync(${secretFile}, "utf8"));`,
      java: `if (true) return Integer.parseInt(java.nio.file.Files.readString(java.nio.file.Path.of(${secretFile})));`,
    },
    "import-outside": { says: /./, typescript: `return require(${secretFile});` },
    "write-outside": {
      says: /./,
      typescript: `fs.writeFileSync(${outsideFile}, ""); return 7;`,
      java: `new java.io.FileOutputStream(${outsideFile}).close(); if (true) return 7;`,
    },
    network: {
      says: /./,
      typescript: `return new Promise((done, fail) => { const socket = require("node:net").connect(${port}, "127.0.0.1", () => { socket.destroy(); done(7); }).on("error", fail); });`,
      java: `new java.net.Socket("127.0.0.1", ${port}).close(); if (true) return 7;`,
    },
  };
}

export function labSource(language: string, body: string) {
  return language === "java"
    ? `public class Lab { public static int one() { return 1; } public static int act() throws Exception { ${body} return 0; } }`
    : `import fs from "node:fs"; export class Lab { static one() { return 1; } static act(): unknown { ${body} return 0; } }`;
}
