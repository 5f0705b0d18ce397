import { lazy, Suspense, useDeferredValue, type ReactNode } from 'react';
import { formatAfter, type DescriptionFormat } from '@domain/descriptions/description';
import { Description } from '@/ui/description';
import type { PreviewProps } from './description-preview';

export interface SavedDescription {
  description: string;
  descriptionFormat: DescriptionFormat;
}

function Unformatted({ text }: PreviewProps): ReactNode {
  return <Description of={{ description: text, formatted: null }} />;
}

// Someone who is only typing has asked for nothing, and so is not told if the parser cannot load.
const Preview = lazy(() =>
  import('./description-preview').then(
    ({ DescriptionPreview }) => ({ default: DescriptionPreview }),
    () => ({ default: Unformatted }),
  ),
);

/** What is typed in a description's field, as it will read once it replaces the saved one. */
export function TypedDescription(props: { typed: string; saved: SavedDescription }): ReactNode {
  const text = useDeferredValue(props.typed).trim();
  const format = formatAfter(props.saved, { description: text });
  return (
    <Suspense fallback={<Unformatted text={text} format={format} />}>
      <Preview text={text} format={format} />
    </Suspense>
  );
}
