import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { CODE_LENGTH, CODE_LETTERS } from "../wire/address.js";

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join("");
}

export function newKey(): string {
  return randomBytes(32).toString("base64url");
}

/** A key has 256 random bits, so a plain hash is as hard to undo as a slow, salted one. */
export function hashOf(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}

export function isSameHash(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(one, "hex"), Buffer.from(other, "hex"));
}
