// The process in which `medianRates` times one subject.
const [module, ...args] = process.argv.slice(2);
const { measure } = await import(`./${module}`);
await measure(...args);
process.disconnect();
