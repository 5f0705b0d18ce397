import { useFormContext, useWatch } from 'react-hook-form';
import { useSettledAddress } from './use-settled-address';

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
