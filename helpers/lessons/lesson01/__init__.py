"""Lesson 01: What is regression?"""
