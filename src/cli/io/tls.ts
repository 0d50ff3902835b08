import { createPrivateKey, X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";
import { LIMITS } from "../../engine/limits.ts";
import { InputError } from "./input-error.ts";
import { readBytes } from "./read-bytes.ts";
import { describeSystemError } from "./system-errors.ts";
import { t } from "./translator.ts";

const readText = async (file: string) => new TextDecoder().decode(await readBytes(file, LIMITS.fileBytes));

/** Reads the files of `--tls-cert` and `--tls-key`, and checks that they are a pair. Undefined if neither is given. */
export async function readTls(certFile: string | undefined, keyFile: string | undefined) {
  if (certFile === undefined && keyFile === undefined) return undefined;
  if (certFile === undefined || keyFile === undefined) throw new InputError(t("cli.tls.pair"));
  const [cert, key] = [await readText(certFile), await readText(keyFile)];
  const createError = (reason: string) =>
    new InputError(t("cli.tls.unusable", { cert: certFile, key: keyFile, reason }));

  // OpenSSL's own errors name neither the file nor the cause.
  if (!cert.includes("CERTIFICATE-----")) throw createError(t("cli.tls.noCertificate", { file: certFile }));
  if (!key.includes("PRIVATE KEY-----")) throw createError(t("cli.tls.noKey", { file: keyFile }));
  if (/BEGIN ENCRYPTED|4,ENCRYPTED/.test(key)) throw createError(t("cli.tls.encrypted", { file: keyFile }));
  let isPair: boolean;
  try {
    isPair = new X509Certificate(cert).checkPrivateKey(createPrivateKey(key));
    if (isPair) createSecureContext({ cert, key });
  } catch (error) {
    throw createError(describeSystemError(error));
  }
  if (!isPair) throw createError(t("cli.tls.mismatch"));
  return { cert, key };
}
