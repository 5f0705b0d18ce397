import { apiUpload, type UploadOptions } from '@/lib/api/upload';

/** Resolves to the picture's address. */
export async function uploadPicture(picture: Blob, options: UploadOptions): Promise<string> {
  return (await apiUpload('POST /pictures', picture, options)).url;
}
