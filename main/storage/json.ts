import type { z } from 'zod';

export function parseJson<Value>(text: string, schema: z.ZodType<Value>): Value | null {
  try {
    // Notepad puts a byte order mark in front of a file it has saved.
    return schema.safeParse(JSON.parse(text.replace(/^\uFEFF/, ''))).data ?? null;
  } catch {
    return null;
  }
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
