// Redraws the card backs and the app icon into resources/. The output is committed.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { drawBack } from './back';
import { colourways } from './colours';
import { drawIcon, packIco } from './icon';

const ICO_SIZES = [16, 24, 32, 48, 64, 128, 256];

function save(path: string, content: string | Buffer): Promise<void> {
  return writeFile(new URL(`../../resources/${path}`, import.meta.url), content);
}

for (const [name, colourway] of Object.entries(colourways)) {
  const back = drawBack(colourway);
  const small = sharp(Buffer.from(back), { density: 144 }).resize(400, 560).webp({ quality: 88, smartSubsample: true });
  await save(`art/backs/${name}.svg`, back);
  await save(`art/backs/${name}-small.webp`, await small.toBuffer());
}

const icon = await sharp(Buffer.from(drawIcon())).png().toBuffer();
const iconAt = (size: number): Promise<Buffer> => sharp(icon).resize(size).png().toBuffer();
await save('icons/icon.png', await iconAt(512));
await save(
  'icons/icon.ico',
  packIco(await Promise.all(ICO_SIZES.map(async (size) => ({ size, png: await iconAt(size) })))),
);
