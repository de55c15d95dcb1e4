// Says so if this Node is too old for the build, whose own complaint would be a syntax error or a missing binding.
// It has to run on any Node, and before anything is installed.
const [major, minor] = process.versions.node.split(".").map(Number);

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Building Trierarch's app needs Node 20.19 or a later 20, or 22.12 or later, and this is ${process.versions.node}.`,
    "Install a newer one from nodejs.org.",
  );
  process.exit(1);
}
