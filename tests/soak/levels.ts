import type { CDPSession } from '@playwright/test';
import type { Exhibit } from '../e2e/support/exhibit';

export type Levels = Record<'pageHeap' | 'pageCode' | 'mainHeap' | 'nodes' | 'listeners', number>;

/** V8 goes on compiling as rare paths grow warm. Knowing that share of the heap tells it from a leak. */
async function compiledCodeBytes(cdp: CDPSession): Promise<number> {
  let text = '';
  const collect = ({ chunk }: { chunk: string }) => (text += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect);

  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) if (nodes[node] === code) bytes += nodes[node + size];
  return bytes;
}

export async function readLevels({ app, cdp }: Exhibit): Promise<Levels> {
  for (let sweep = 0; sweep < 3; sweep++) await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  const mainHeap = await app.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc')();
    return process.memoryUsage().heapUsed;
  });
  return { pageHeap: usedSize, pageCode: await compiledCodeBytes(cdp), mainHeap, nodes, listeners: jsEventListeners };
}
