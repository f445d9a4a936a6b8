/** How a CLI finds a cloud account. They open far more than a model, so only an agent set to use that cloud gets them. */

export const AWS = [
  'AWS_*',
  'AWS_BEARER_TOKEN_BEDROCK',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'AWS_CONTAINER_AUTHORIZATION_TOKEN',
];

export const GOOGLE_CLOUD = [
  'GOOGLE_APPLICATION_CREDENTIALS',
  'GOOGLE_CLOUD_*',
  'GCLOUD_PROJECT',
  'CLOUDSDK_CONFIG',
  'CLOUD_ML_REGION',
  'VERTEX_*',
];

export const AZURE = ['AZURE_CLIENT_SECRET', 'AZURE_{CLIENT_ID,TENANT_ID,FEDERATED_TOKEN_FILE,AUTHORITY_HOST}'];

export const isOn = (value: string | undefined): boolean => /^(1|true|yes|on)$/i.test(value ?? '');
