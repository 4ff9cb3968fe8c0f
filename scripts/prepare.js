// npm builds a package from git by installing it inside its clone. With --global that inner install is global too, so
// it brings no build tools, and replaces the very folder that the outer one is filling.
try {
  await import("esbuild");
} catch (error) {
  if (process.env.npm_config_global !== "true") throw error;
  console.error(
    'npm can\'t build labgrade during a global install. Run "npm pack URL", then "npm install -g FILE.tgz".',
  );
  process.exit(1);
}
await import("./build.js");
