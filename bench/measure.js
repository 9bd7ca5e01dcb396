// Measures one subject in this process and prints its rate: node bench/measure.js reduce.js official
const [module, ...args] = process.argv.slice(2);
const { measure } = await import(`./${module}`);
console.log(String(await measure(...args)));
