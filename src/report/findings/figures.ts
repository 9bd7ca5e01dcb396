import type { Estimate } from "../../analysis/statistics.js";

export function figure(value: number, decimals = 0, signed = false): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString("en-US", { ...digits, signDisplay: signed ? "exceptZero" : "negative" });
}

export function interval({ low, high }: Estimate, decimals: number, signed = false): string {
  return low === null || high === null ? "-" : `${figure(low, decimals, signed)} to ${figure(high, decimals, signed)}`;
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
