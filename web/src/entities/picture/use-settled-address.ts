import { useEffect, useState } from 'react';
import { isWebAddress } from '@/ui/web-address';

const PAUSE_MS = 700;

/** The address to preview for a field. Another site's waits for a pause, or each key would fetch. */
export function useSettledAddress(typed: string): string {
  const address = typed.trim();
  const [settled, setSettled] = useState(address);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(address), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [address]);
  const isOurs = address.startsWith(`${location.origin}/`) && /\.(jpg|webp)$/.test(address);
  return isOurs || !isWebAddress(address) ? address : settled;
}
