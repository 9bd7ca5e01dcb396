export const isZip = (name: string) => /\.zip$/i.test(name);

export const isArchive = (name: string) => /\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i.test(name);

/** What is handed in beside a project, and is no part of it. */
export const isDocument = (name: string) => /\.(pdf|docx?|odt|rtf|md|html?)$|^(readme|leia-?me)\b/i.test(name);

/** What operating systems and version control leave in a folder. It is never copied. */
export const isLitter = (name: string) =>
  /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|\.svn)$/is.test(name);
