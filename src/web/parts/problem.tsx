interface Props {
  readonly title: string;
  /** The library's account of it, which is in English. */
  readonly cause?: unknown;
}

export function Problem({ title, cause }: Props) {
  return (
    <div class="problem" role="alert">
      <strong>{title}</strong>
      {cause instanceof Error && <pre lang="en">{cause.message}</pre>}
    </div>
  );
}
