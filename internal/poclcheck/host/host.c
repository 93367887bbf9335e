// Runs launches of the kernels in a SPIR-V module on the first OpenCL CPU device.
//
// Standard input is a run of blobs, each a 32-bit length and that many bytes, and of 32-bit numbers:
//
//   the module, then for each launch: kernel name, a work-group's size and the number of
//   work-groups for each of three axes, argument count,
//   and for each argument: 1 for a buffer or 0 for a value, and its bytes.
//
// Standard output is the buffers after each launch, in order. Any failure ends the process.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void check(cl_int status, const char *what) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "%s failed with %d\n", what, status);
    exit(1);
  }
}

static uint32_t number(void) {
  uint32_t n;
  if (fread(&n, sizeof n, 1, stdin) != 1)
    exit(0);
  return n;
}

static char *blob(size_t *size) {
  *size = number();
  char *bytes = calloc(*size + 1, 1);
  check(!bytes || fread(bytes, 1, *size, stdin) != *size, "reading");
  return bytes;
}

static void launch(cl_context context, cl_command_queue queue, cl_program program) {
  cl_int status;
  size_t size;
  char *name = blob(&size);
  cl_kernel kernel = clCreateKernel(program, name, &status);
  check(status, "clCreateKernel");
  size_t local[3], global[3];
  for (int axis = 0; axis < 3; axis++) {
    local[axis] = number();
    global[axis] = local[axis] * number();
  }
  uint32_t count = number();
  struct { char *bytes; size_t size; cl_mem buffer; } *args = calloc(count, sizeof *args);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t is_buffer = number();
    args[i].bytes = blob(&args[i].size);
    if (is_buffer) {
      args[i].buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, args[i].size + 1, args[i].bytes, &status);
      check(status, "clCreateBuffer");
      check(clSetKernelArg(kernel, i, sizeof(cl_mem), &args[i].buffer), "clSetKernelArg");
    } else {
      check(clSetKernelArg(kernel, i, args[i].size, args[i].bytes), "clSetKernelArg");
    }
  }
  check(clEnqueueNDRangeKernel(queue, kernel, 3, NULL, global, local, 0, NULL, NULL), "clEnqueueNDRangeKernel");
  for (uint32_t i = 0; i < count; i++) {
    if (args[i].buffer) {
      check(clEnqueueReadBuffer(queue, args[i].buffer, CL_TRUE, 0, args[i].size + 1, args[i].bytes, 0, NULL, NULL),
            "clEnqueueReadBuffer");
      fwrite(args[i].bytes, 1, args[i].size, stdout);
      clReleaseMemObject(args[i].buffer);
    }
    free(args[i].bytes);
  }
  fflush(stdout);
  clReleaseKernel(kernel);
  free(args);
  free(name);
}

int main(void) {
  cl_int status;
  cl_platform_id platform;
  cl_device_id device;
  check(clGetPlatformIDs(1, &platform, NULL), "clGetPlatformIDs");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL), "clGetDeviceIDs");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "clCreateCommandQueueWithProperties");
  size_t size;
  char *module = blob(&size);
  cl_program program = clCreateProgramWithIL(context, module, size, &status);
  check(status, "clCreateProgramWithIL");
  status = clBuildProgram(program, 1, &device, "", NULL, NULL);
  if (status != CL_SUCCESS) {
    static char log[1 << 16];
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log - 1, log, NULL);
    fputs(log, stderr);
  }
  check(status, "clBuildProgram");
  for (;;)
    launch(context, queue, program);
}
