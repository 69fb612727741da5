// What docs.js uses of Swagger UI, which docs.html loads as a plain script.

interface SwaggerRequest {
  body?: FormData | string;
}

declare function SwaggerUIBundle(settings: {
  spec: object;
  dom_id: string;
  deepLinking: boolean;
  validatorUrl: string;
  requestInterceptor: (request: SwaggerRequest) => Promise<SwaggerRequest>;
}): void;
