export const callChannel = 'exhibit:call';

export function eventChannel(name: string): string {
  return `exhibit:${name}`;
}
