import { useFormContext, useWatch } from 'react-hook-form';
import { useSettled } from '@/lib/use-settled';
import { isWebAddress } from '@/lib/web-address';

const PAUSE_MS = 700;

/** The address to preview for a field. Another site's waits for a pause, or each key would fetch. */
function useSettledAddress(typed: string): string {
  const address = typed.trim();
  const settled = useSettled(address, PAUSE_MS);
  const isOurs = address.startsWith(`${location.origin}/`) && /\.(jpg|webp)$/.test(address);
  return isOurs || !isWebAddress(address) ? address : settled;
}

interface PictureField {
  address: string;
  /** The address to preview. */
  shown: string;
  setAddress: (address: string) => void;
}

/** A field of the enclosing Form that holds the address of a picture. */
export function usePictureField(name: string): PictureField {
  const { setValue } = useFormContext();
  const address = useWatch<Record<string, string>>({ name });
  return {
    address,
    shown: useSettledAddress(address),
    setAddress: (next) => setValue(name, next, { shouldDirty: true, shouldValidate: true }),
  };
}
