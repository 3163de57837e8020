// Read from process.argv, because Electron's own `commandLine` changes the case of switches from version 36.

export function hasFlag(name: string): boolean {
  return process.argv.includes(`--${name}`);
}

/** Takes both `--name=value` and `--name value`. */
export function flagValue(name: string): string | undefined {
  const joined = process.argv.find((arg) => arg.startsWith(`--${name}=`));
  if (joined) return joined.slice(`--${name}=`.length);
  return hasFlag(name) ? process.argv[process.argv.indexOf(`--${name}`) + 1] : undefined;
}
